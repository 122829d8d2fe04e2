import type { Confirmation } from '@patchbay/shared-ui/core';
import type { Texts } from '../texts';

export function rebootConfirmation(t: Texts, count: number): Confirmation {
  return { title: t('reboot.title'), text: t('reboot.text', { count }), confirmLabel: t('reboot.action') };
}

export function unassignConfirmation(t: Texts, count: number): Confirmation {
  return {
    title: t('unassign.title'),
    text: t('unassign.text', { count }),
    confirmLabel: t('unassign.action'),
  };
}

export function removeConfirmation(t: Texts, count: number): Confirmation {
  return {
    title: t('remove.title'),
    text: t('remove.text', { count }),
    confirmLabel: t('remove.action'),
    danger: true,
  };
}
