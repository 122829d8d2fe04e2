import type { PhoneNumber } from '@patchbay/shared-api';
import { agingDays } from '@patchbay/shared-api/rules';
import { Notice, type Confirmation } from '@patchbay/shared-ui/core';
import type { ReactNode } from 'react';
import type { Texts } from '../texts';

export function unassignConfirmation(t: Texts, numbers: PhoneNumber[]): Confirmation {
  return {
    title: t('unassign.title', { count: numbers.length }),
    text: t('unassign.text', { count: numbers.length, number: namesOf(numbers), days: agingDays }),
    details: primaryWarning(t, numbers),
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
    details: primaryWarning(t, numbers),
    confirmLabel,
    danger: true,
  };
}

function primaryWarning(t: Texts, numbers: PhoneNumber[]): ReactNode {
  const primaries = numbers.filter(({ usage }) => usage === 'primary_number');
  if (primaries.length === 0) return undefined;
  return (
    <Notice tone="warning">
      {t('unassign.primary', { count: primaries.length, numbers: namesOf(primaries) })}
    </Notice>
  );
}

function namesOf(numbers: PhoneNumber[]): string {
  return numbers.map(({ number_display }) => number_display).join(', ');
}
