import { deleteNumber, type PhoneNumber } from '@patchbay/shared-api';
import { useAction } from '@patchbay/shared-ui/core';
import { useTexts } from '../texts';
import { deleteConfirmation } from './confirmations';

/** Returns what a Delete Number control does: ask, delete, and say so. */
export function useDeleteNumber(number: PhoneNumber, onDeleted: () => void): () => void {
  const t = useTexts();
  const { run } = useAction(deleteNumber);
  const telling = {
    confirmation: deleteConfirmation(t, [number], t('delete.action')),
    success: t('delete.done'),
  };
  return () => void run({ number_id: number.id }, telling).then((isDone) => isDone && onDeleted());
}
