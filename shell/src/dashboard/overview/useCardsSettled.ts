import { usePlatform } from '@patchbay/shared-platform';
import { useEffect, useState } from 'react';

/** True once the code of each of the overview's cards has arrived or failed. */
export function useCardsSettled(): boolean {
  const platform = usePlatform();
  const [cards] = useState(() => platform.contributionsTo('dashboard.card/v1'));
  const [isSettled, setIsSettled] = useState(() => cards.every(({ source }) => source.value !== undefined));

  useEffect(() => {
    void Promise.allSettled(cards.map(({ source }) => source.load())).then(() => setIsSettled(true));
  }, [cards]);
  return isSettled;
}
