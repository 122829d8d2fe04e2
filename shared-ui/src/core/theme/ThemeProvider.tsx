import { ChakraProvider, type SystemContext } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';
import { system } from './system';

const withoutGlobalStyles: SystemContext = {
  ...system,
  _global: [],
  layers: { ...system.layers, atRule: '' },
};

export interface ThemeProviderProps {
  /** For a further React root on a page that already has the theme, which would write the global CSS again. */
  nested?: boolean;
  children: ReactNode;
}

/** The theme is dark while the `html` element has the class `dark`. */
export function ThemeProvider({ nested, children }: ThemeProviderProps): ReactElement {
  return <ChakraProvider value={nested ? withoutGlobalStyles : system}>{children}</ChakraProvider>;
}
