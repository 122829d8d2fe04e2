import { useLanguage, viewerTimeZone } from '@patchbay/shared-ui/core';

/** The parameters with which the server words entries for whoever is looking. */
export function useAudience(): { language: ReturnType<typeof useLanguage>; tz: string } {
  return { language: useLanguage(), tz: viewerTimeZone() };
}
