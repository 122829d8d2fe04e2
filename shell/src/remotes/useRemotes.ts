import type { LiveRelease } from '@patchbay/shared-platform';
import { useEffect, useState } from 'react';
import { useTexts } from '../texts';
import { loadExposed } from './federation';
import { report, reportUse } from './health';
import { Remotes } from './Remotes';

/** A user's releases, with their failures reported: also those that reach the window, from handlers and promises. */
export function useRemotes(releases: LiveRelease[], userId: string): Remotes {
  const t = useTexts();
  const [remotes] = useState(
    () =>
      new Remotes(releases, {
        loadExposed,
        report,
        used: (release) => reportUse(release, userId),
        failureText: () => t('remoteFailure'),
      }),
  );
  useEffect(() => {
    const watching = new AbortController();
    const { signal } = watching;
    addEventListener('error', ({ error }) => remotes.threw('handler', error), { signal });
    addEventListener('unhandledrejection', ({ reason }) => remotes.threw('promise', reason), { signal });
    return () => watching.abort();
  }, [remotes]);
  return remotes;
}
