import { useEffect, useState } from 'react';
import { usePlatform } from '../platform';
import type { SlotName } from './slotProps';

/** True once the code of each of a slot's contributions has arrived or failed. Less urgent code can wait for that. */
export function useSlotSettled(name: SlotName): boolean {
  const platform = usePlatform();
  const [contributions] = useState(() => platform.contributionsTo(name));
  const [isSettled, setIsSettled] = useState(() =>
    contributions.every(({ source }) => source.value !== undefined),
  );

  useEffect(() => {
    void Promise.allSettled(contributions.map(({ source }) => source.load())).then(() => setIsSettled(true));
  }, [contributions]);
  return isSettled;
}
