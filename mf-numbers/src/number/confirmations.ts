import {
  getNumberDeletionImpact,
  getNumberDisconnectionImpact,
  getNumberSuspensionImpact,
  type PhoneNumber,
} from '@patchbay/shared-api';
import { agingDays } from '@patchbay/shared-api/rules';
import { impactOf, type Confirmation } from '@patchbay/shared-ui/core';
import type { Texts } from '../texts';

const idsOf = (numbers: PhoneNumber[]): { ids: string[] } => ({ ids: numbers.map(({ id }) => id) });

export function unassignConfirmation(t: Texts, numbers: PhoneNumber[]): Confirmation {
  return {
    title: t('unassign.title', { count: numbers.length }),
    text: t('unassign.text', { count: numbers.length, number: namesOf(numbers), days: agingDays }),
    impact: impactOf(getNumberDisconnectionImpact(idsOf(numbers)), (kind, count) =>
      t(`impact.${kind}`, { count }),
    ),
    confirmLabel: t('unassign.action'),
    danger: true,
  };
}

export function deleteConfirmation(t: Texts, numbers: PhoneNumber[], confirmLabel: string): Confirmation {
  const subject = { count: numbers.length, number: namesOf(numbers) };
  const areExternal = numbers.every(({ type }) => type === 'external');
  return {
    title: t('delete.title', subject),
    text: areExternal ? t('delete.external', subject) : t('delete.text', subject),
    impact: impactOf(getNumberDeletionImpact(idsOf(numbers)), (kind, count) =>
      t(`impact.${kind}`, { count }),
    ),
    confirmLabel,
    danger: true,
  };
}

export function suspendConfirmation(t: Texts, number: PhoneNumber): Confirmation {
  return {
    title: t('panel.suspend'),
    text: t('panel.suspendText'),
    impact: impactOf(getNumberSuspensionImpact(idsOf([number])), (kind, count) =>
      t(`impact.${kind}`, { count }),
    ),
    confirmLabel: t('panel.suspend'),
  };
}

function namesOf(numbers: PhoneNumber[]): string {
  return numbers.map(({ number_display }) => number_display).join(', ');
}
