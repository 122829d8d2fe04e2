import { staffUser } from '@patchbay/shared-api/mocks';
import { createQueryClient } from '@patchbay/shared-api/transport';
import { PlatformProvider, type CurrentCustomer } from '@patchbay/shared-platform';
import { applyAccent, Box, chooseLanguage, ThemeProvider, type Language } from '@patchbay/shared-ui/core';
import { QueryClientProvider } from '@tanstack/react-query';
import { createContext, useContext, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { createMemoryRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';

interface StageProps {
  isDark: boolean;
  accent: string;
  language: Language;
  readOnly: boolean;
  children: ReactNode;
}

/** A router takes its routes once, and the story changes with each control. */
const StoryContext = createContext<ReactNode>(null);
const Story = (): ReactNode => useContext(StoryContext);

/** Gives a story all that the shell gives a remote. */
export function Stage({ isDark, accent, language, readOnly, children }: StageProps): ReactElement {
  const [queryClient] = useState(createQueryClient);
  const [router] = useState(() =>
    createMemoryRouter(
      [
        { path: '/customers/:filter?', Component: Story },
        { path: '*', Component: Story },
      ],
      { initialEntries: ['/customers'] },
    ),
  );
  const [currentCustomer, setCurrentCustomer] = useState<CurrentCustomer | null>({
    id: 'c1',
    name: 'Ada Núñez',
    type: 'personal',
  });
  useEffect(() => void document.documentElement.classList.toggle('dark', isDark), [isDark]);
  useEffect(() => applyAccent(accent), [accent]);
  useEffect(() => void chooseLanguage(language), [language]);

  const session = { role: 'staff', user: { ...staffUser, read_only: readOnly } } as const;
  return (
    <ThemeProvider>
      <QueryClientProvider client={queryClient}>
        <PlatformProvider
          platform={{ session, currentCustomer, setCurrentCustomer, contributionsTo: () => [] }}
        >
          <StoryContext value={children}>
            <Box p="6" bg="bg" color="fg">
              <RouterProvider router={router} />
            </Box>
          </StoryContext>
        </PlatformProvider>
      </QueryClientProvider>
    </ThemeProvider>
  );
}
