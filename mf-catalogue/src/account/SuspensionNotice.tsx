import { formatDateTime, Notice } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from './texts';
import { useStanding } from './useStanding';

export function SuspensionNotice(): ReactElement | null {
  const t = useTexts();
  const suspension = useStanding()?.suspension;
  if (!suspension) return null;
  return suspension.is_in_force ? (
    <Notice tone="danger">{t('suspended')}</Notice>
  ) : (
    <Notice tone="warning">
      {t('announced', { date: formatDateTime(suspension.starts_at), number: suspension.invoice_number })}
    </Notice>
  );
}
