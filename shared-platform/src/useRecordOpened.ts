import { recordOpened, type RecentItem } from '@patchbay/shared-api';
import { useMutation } from '@tanstack/react-query';
import { useEffect } from 'react';

/** Puts an item at the top of the user's Recent list. Pass its id once it has loaded. */
export function useRecordOpened(kind: RecentItem['kind'], id: string | undefined): void {
  const { mutate } = useMutation(recordOpened);
  useEffect(() => {
    // A failure goes unreported: the user did not ask for this, and loses nothing that they did.
    if (id) mutate({ body: { kind, id } });
  }, [kind, id, mutate]);
}
