import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { render } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import type { ReactElement } from 'react';
import { createMemoryRouter, RouterProvider } from 'react-router';
import { Overlays, ReadOnlyContext, ThemeProvider } from '../core';

export interface UiOptions {
  url?: string;
  readOnly?: boolean;
}

/** Renders a piece of the design system with the providers that an application would give it. */
export function renderUi(ui: ReactElement, { url = '/', readOnly = false }: UiOptions = {}) {
  const queryClient = new QueryClient({ defaultOptions: { queries: { retry: false } } });
  const element = (
    <ReadOnlyContext value={readOnly}>
      {ui}
      <Overlays />
    </ReadOnlyContext>
  );
  const router = createMemoryRouter([{ path: '*', element }], { initialEntries: [url] });
  const { unmount } = render(
    <ThemeProvider nested>
      <QueryClientProvider client={queryClient}>
        <RouterProvider router={router} />
      </QueryClientProvider>
    </ThemeProvider>,
  );
  return {
    user: userEvent.setup(),
    router,
    queryClient,
    unmount,
    currentUrl: () => router.state.location.pathname + decodeURIComponent(router.state.location.search),
  };
}

/** A promise that the test settles. */
export function pending<Value = void>() {
  let resolve!: (value: Value) => void;
  let reject!: (error: unknown) => void;
  const promise = new Promise<Value>((...settle) => ([resolve, reject] = settle));
  return { promise, resolve, reject };
}
