import { revertChange } from '@patchbay/shared-api';
import { configureTransport } from '@patchbay/shared-api/transport';
import { offerOnSuccess, toast } from '@patchbay/shared-ui/core';
import { useMutation } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useTexts } from '../texts';
import { RecentWrites } from './RecentWrites';

/** Puts Undo on the toast of each change that can be reverted, whichever remote made it. */
export function useUndo(): void {
  const t = useTexts();
  const { mutateAsync: revert } = useMutation(revertChange);

  useEffect(() => {
    async function undo(changes: string[]): Promise<void> {
      const notices = [];
      for (const entry_id of changes) notices.push(...(await revert({ entry_id })).notices);
      toast.success(
        t('undo.done'),
        notices.length > 0 ? { description: notices.join('\n'), durationMs: Infinity } : {},
      );
    }

    const writes = new RecentWrites();
    configureTransport({ onWrite: (change) => writes.note(change) });
    offerOnSuccess(() => {
      const changes = writes.take();
      return changes.length > 0
        ? { label: t('undo.action'), onClick: () => void undo(changes).catch(toast.error) }
        : undefined;
    });
  }, [t, revert]);
}
