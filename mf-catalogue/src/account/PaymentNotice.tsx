import { confirmCheckout, type Invoice } from '@patchbay/shared-api';
import { minimumOnlinePayment } from '@patchbay/shared-api/rules';
import { Notice } from '@patchbay/shared-ui/core';
import { useMutation } from '@tanstack/react-query';
import { useEffect, type ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { useTexts } from './texts';
import { useStanding } from './useStanding';

/** Says where paying stands. On the return from Stripe it has the server ask, as the webhook may be late. */
export function PaymentNotice({
  invoice: { id, amount_due, status },
}: {
  invoice: Invoice;
}): ReactElement | null {
  const t = useTexts();
  const standing = useStanding();
  const hasReturned = useSearchParams()[0].has('checkout');
  const { mutate: confirm, isPending, isError } = useMutation(confirmCheckout);
  useEffect(() => {
    if (hasReturned) confirm({ invoice_id: id, body: {} });
  }, [hasReturned, confirm, id]);

  if (hasReturned && status === 'paid') return <Notice tone="success">{t('thanks')}</Notice>;
  if (isPending) return <Notice>{t('confirming')}</Notice>;
  if (isError) return <Notice tone="warning">{t('unconfirmed')}</Notice>;
  if (standing?.pending_invoice_ids.includes(id)) return <Notice tone="accent">{t('pending')}</Notice>;
  if (amount_due === 0 || !standing) return null;
  if (standing.online_payments === 'not_configured') return <Notice>{t('notConfigured')}</Notice>;
  return amount_due < minimumOnlinePayment ? <Notice>{t('tooSmall')}</Notice> : null;
}
