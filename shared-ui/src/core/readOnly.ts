import { createContext, useContext } from 'react';

/** While true, every form and every control marked `writes` below it is disabled. */
export const ReadOnlyContext = createContext(false);

export function useReadOnly(): boolean {
  return useContext(ReadOnlyContext);
}
