import type { Registry } from '@patchbay/shared-platform';
import { createContext, useContext } from 'react';

export const RegistryContext = createContext<Registry>({ remotes: [] });

export function useRegistry(): Registry {
  return useContext(RegistryContext);
}
