import { getStanding } from '@patchbay/shared-api';
import { useMay, useSession } from '@patchbay/shared-platform';
import { formatDateTime, formatMoney, Notice, TextLink } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

export function BillNotice(): ReactElement | null {
  const t = useTexts();
  const { entity_id, business_user } = useSession().user;
  const standing = useQuery({
    ...getStanding({ customer_id: entity_id }),
    enabled: useMay('billing.view') && !business_user,
  }).data;
  if (!standing || standing.amount_owed <= 0) return null;
  const { amount_owed, amount_overdue, currency, suspension, pending_invoice_ids } = standing;
  const amount = formatMoney(amount_overdue || amount_owed, currency);
  const isPaying = pending_invoice_ids.length > 0;
  return (
    <Notice tone={suspension?.is_in_force ? 'danger' : amount_overdue > 0 ? 'warning' : 'accent'}>
      {t(amount_overdue > 0 ? 'overdue' : 'due', { amount })}{' '}
      {suspension?.is_in_force && `${t('suspended')} `}
      {isPaying && `${t('pending')} `}
      {suspension?.is_in_force === false &&
        !isPaying &&
        `${t('announced', { date: formatDateTime(suspension.starts_at) })} `}
      <TextLink to="/account/invoices">{t('link')}</TextLink>
    </Notice>
  );
}
