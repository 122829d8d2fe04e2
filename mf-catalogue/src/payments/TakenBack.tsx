import type { Payment } from '@patchbay/shared-api';
import { Badge, formatMoney } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

export function TakenBack({ payment }: { payment: Payment }): ReactElement | null {
  const t = useTexts();
  const { amount_refunded, currency, is_disputed } = payment;
  if (amount_refunded === 0) return null;
  const amount = formatMoney(amount_refunded, currency);
  return (
    <Badge tone={is_disputed ? 'danger' : 'warning'}>
      {t(is_disputed ? 'disputed' : 'takenBack', { amount })}
    </Badge>
  );
}
