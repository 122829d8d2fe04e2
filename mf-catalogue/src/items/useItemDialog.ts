import { toast, useReadOnly } from '@patchbay/shared-ui/core';
import { useTexts } from '../texts';

interface ItemDialog {
  heading: { title: string; description?: string };
  /** Says that it was saved, and passes it on. */
  announce: <Saved extends { name: string }>(saved: Saved) => Saved;
}

/** What the dialogs of plans, add-ons and coupons say. Read-only staff open them to read the terms. */
export function useItemDialog(item: { name: string } | undefined, newTitle: string): ItemDialog {
  const t = useTexts();
  const isEditing = !useReadOnly() && item !== undefined;
  return {
    heading: isEditing
      ? { title: t('item.editTitle', { name: item.name }), description: t('item.editHint') }
      : { title: item?.name ?? newTitle },
    announce(saved) {
      toast.success(t('item.saved', { name: saved.name }));
      return saved;
    },
  };
}
