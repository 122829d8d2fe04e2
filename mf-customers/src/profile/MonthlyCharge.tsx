import type { Customer } from '@patchbay/shared-api';
import { formatMoney, Span } from '@patchbay/shared-ui/core';
import type { ReactNode } from 'react';
import { useTexts } from '../texts';

/** What a customer pays, or else why they pay nothing. */
export function MonthlyCharge({ customer }: { customer: Customer }): ReactNode {
  const t = useTexts();
  const { subscribed, balance, upcoming_balance, currency } = customer;
  if (balance === null) return null;
  if (subscribed) return formatMoney(balance, currency);
  return (
    <Span color="fg.muted">
      {upcoming_balance === null
        ? t('charge.none')
        : t('charge.upcoming', { amount: formatMoney(upcoming_balance, currency) })}
    </Span>
  );
}
