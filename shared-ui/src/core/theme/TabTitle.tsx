import { createContext, useContext, type ReactElement } from 'react';

/** The name that follows each page's own in the browser's tab. */
export const SiteNameContext = createContext<string | undefined>(undefined);

export function TabTitle({ page }: { page: string }): ReactElement {
  return <title>{[page, useContext(SiteNameContext)].filter(Boolean).join(' · ')}</title>;
}
