import { configureTransport, send } from '@patchbay/shared-api/transport';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';

export const probeEveryMs = 3000;

let unansweredAt = -Infinity;

/** Whether a call has gone unanswered in the last minute. */
export function hasBeenAway(): boolean {
  return Date.now() - unansweredAt < 60_000;
}

export function isReady(): Promise<boolean> {
  return send({ method: 'get', path: '/readyz', timeLimitMs: 10_000 }).then(
    () => true,
    () => false,
  );
}

/** Whether the server or its database is away. Once it is back, whatever failed meanwhile is loaded again. */
export function useOutage(): boolean {
  const queryClient = useQueryClient();
  const [isAway, setAway] = useState(false);

  useEffect(() => {
    let state: 'idle' | 'probing' | 'unmounted' = 'idle';
    const isProbing = (): boolean => state === 'probing';

    // One failed call proves nothing, since a carrier that is down answers the same way.
    async function probe(): Promise<void> {
      unansweredAt = Date.now();
      if (state !== 'idle') return;
      state = 'probing';
      let wasAway = false;
      while (isProbing() && !(await isReady())) {
        wasAway = true;
        setAway(true);
        await new Promise((resolve) => setTimeout(resolve, probeEveryMs));
      }
      if (!isProbing()) return;
      state = 'idle';
      setAway(false);
      if (wasAway)
        await queryClient.refetchQueries({
          type: 'active',
          predicate: (query) => query.state.error !== null || query.state.fetchFailureCount > 0,
        });
    }

    configureTransport({ onNoAnswer: () => void probe() });
    return () => void (state = 'unmounted');
  }, [queryClient]);

  return isAway;
}
