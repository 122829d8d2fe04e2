import { setTimeout as sleep } from 'node:timers/promises';

interface Patience {
  forMs: number;
  everyMs: number;
  signal?: AbortSignal;
}

/**
 * Looks until it finds something, time runs out or the signal fires. Each look is its own transaction, so
 * nothing is held in between, and what another server writes is found too.
 */
export async function poll<Found>(
  look: () => Promise<Found | undefined>,
  { forMs, everyMs, signal }: Patience,
): Promise<Found | undefined> {
  const deadline = performance.now() + forMs;
  while (!signal?.aborted) {
    const found = await look();
    if (found !== undefined || performance.now() >= deadline) return found;
    await sleep(everyMs, undefined, { signal }).catch(() => undefined);
  }
  return undefined;
}
