import type { Loadable } from '@patchbay/shared-ui/core';
import { useQueryClient } from '@tanstack/react-query';
import { useLayoutEffect, useState } from 'react';

/** Too short to be felt, and long enough for code that the server preloaded. */
const patienceMs = 100;

/**
 * False while the first page's code, or the data that was asked for ahead of it, is about to arrive. Drawing the console
 * once with both is much quicker than drawing it with a skeleton, then with an empty page, and then with the rows.
 */
export function useFirstPageReady(source: Loadable<unknown> | undefined): boolean {
  const queryClient = useQueryClient();
  const [firstSource] = useState(source);
  const [isReady, setReady] = useState(!source);

  useLayoutEffect(() => {
    const answers = queryClient
      .getQueryCache()
      .findAll({ fetchStatus: 'fetching' })
      .map(({ promise }) => promise);
    const timer = setTimeout(() => setReady(true), patienceMs);
    // The page reports what failed.
    void Promise.allSettled([firstSource?.load(), ...answers]).then(() => setReady(true));
    return () => clearTimeout(timer);
  }, [firstSource, queryClient]);

  return isReady;
}
