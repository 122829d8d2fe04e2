import {
  deleteInvoice,
  finalizeInvoice,
  getBillingSettings,
  refreshInvoice,
  type Invoice,
} from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { Button, formatMoney, IconButton, Menu, MenuItem, useAction } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import { Ellipsis, FileCheck, Plus, RefreshCw, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { ChargeDialog } from './dialogs';
import { useTexts } from './texts';

export function DraftActions({ invoice }: { invoice: Invoice }): ReactElement {
  const t = useTexts();
  const navigate = useNavigate();
  const finalizing = useAction(finalizeInvoice);
  const refreshing = useAction(refreshInvoice);
  const deletion = useAction(deleteInvoice);
  const isMailed = useQuery(getBillingSettings()).data?.mail_invoices;
  const [isCharging, setCharging] = useState(false);
  const { id: invoice_id, total, currency, customer_name: name, bill_to } = invoice;

  const finalize = (): void =>
    void finalizing.run(
      { invoice_id, body: { total } },
      {
        confirmation: {
          title: t('finalize.one', { name, total: formatMoney(total, currency) }),
          text: `${t('finalize.text')} ${isMailed ? t('finalize.mailed', { email: bill_to.email }) : t('run.notMailed')}`,
          confirmLabel: t('finalize.label'),
        },
        success: t('finalize.done'),
      },
    );
  const discard = async (): Promise<void> => {
    const confirmation = {
      title: t('draft.delete'),
      text: t('draft.deleteText', { name }),
      confirmLabel: t('draft.delete'),
      danger: true,
    };
    if (await deletion.run({ invoice_id }, { confirmation, success: t('draft.deleted') }))
      await navigate(paths.invoices());
  };
  return (
    <>
      <Menu trigger={<IconButton icon={Ellipsis} label={t('invoice.more')} />}>
        <MenuItem writes icon={Plus} onSelect={() => setCharging(true)}>
          {t('charge.add')}
        </MenuItem>
        <MenuItem writes danger icon={Trash2} onSelect={() => void discard()}>
          {t('draft.delete')}
        </MenuItem>
      </Menu>
      <Button
        writes
        icon={RefreshCw}
        busy={refreshing.busy}
        onClick={() => void refreshing.run({ invoice_id, body: {} }, { success: t('draft.refreshed') })}
      >
        {t('draft.refresh')}
      </Button>
      <Button writes variant="primary" icon={FileCheck} busy={finalizing.busy} onClick={finalize}>
        {t('finalize.label')}
      </Button>
      {isCharging && <ChargeDialog customerId={invoice.customer_id} onClose={() => setCharging(false)} />}
    </>
  );
}
