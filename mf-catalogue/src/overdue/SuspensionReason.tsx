import { getStanding } from '@patchbay/shared-api';
import { paths, type SlotProps } from '@patchbay/shared-platform';
import { formatDateTime, Notice, TextLink } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

export function SuspensionReason({ customerId }: SlotProps['customer.section/v1']): ReactElement | null {
  const t = useTexts();
  const suspension = useQuery(getStanding({ customer_id: customerId })).data?.suspension;
  if (!suspension) return null;
  const { is_in_force, starts_at, invoice_id, invoice_number } = suspension;
  return (
    <Notice tone="warning">
      {t(is_in_force ? 'reason.suspended' : 'reason.announced', { date: formatDateTime(starts_at) })}{' '}
      <TextLink to={paths.invoice(invoice_id)}>{invoice_number}</TextLink>
    </Notice>
  );
}
