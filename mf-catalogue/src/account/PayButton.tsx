import { startCheckout, type Invoice } from '@patchbay/shared-api';
import { minimumOnlinePayment } from '@patchbay/shared-api/rules';
import { Button, formatMoney, toast, useAction } from '@patchbay/shared-ui/core';
import { useMutation } from '@tanstack/react-query';
import { CreditCard } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from './texts';
import { useStanding } from './useStanding';

export function PayButton({ invoice }: { invoice: Invoice }): ReactElement | null {
  const t = useTexts();
  const standing = useStanding();
  const simulating = useAction(startCheckout);
  const leaving = useMutation({
    ...startCheckout,
    onSuccess: ({ url }) => window.location.assign(url),
    onError: (error) => toast.error(error),
  });
  if (!standing || standing.online_payments === 'not_configured') return null;
  if (invoice.amount_due < minimumOnlinePayment || standing.pending_invoice_ids.includes(invoice.id))
    return null;
  const request = { invoice_id: invoice.id, body: {} };
  const simulate = (): void =>
    void simulating.run(request, {
      confirmation: {
        title: t('simulation.title'),
        text: t('simulation.text'),
        confirmLabel: t('simulation.confirm'),
      },
      success: t('simulation.done'),
    });
  return (
    <Button
      writes
      variant="primary"
      icon={CreditCard}
      busy={leaving.isPending}
      onClick={standing.online_payments === 'simulated' ? simulate : () => leaving.mutate(request)}
    >
      {t('pay', { amount: formatMoney(invoice.amount_due, invoice.currency) })}
    </Button>
  );
}
