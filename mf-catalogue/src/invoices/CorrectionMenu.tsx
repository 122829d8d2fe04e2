import { voidInvoice, writeOffInvoice, type CreditNote, type Invoice } from '@patchbay/shared-api';
import { Button, formatMoney, Menu, MenuItem, useAction } from '@patchbay/shared-ui/core';
import { Ban, CircleSlash, FileMinus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { CreditDialog } from './dialogs';
import { useTexts } from './texts';

export function CorrectionMenu({ invoice, notes }: { invoice: Invoice; notes: CreditNote[] }): ReactElement {
  const t = useTexts();
  const voiding = useAction(voidInvoice);
  const writingOff = useAction(writeOffInvoice);
  const [isCrediting, setCrediting] = useState(false);
  const { id, status, total, amount_credited, amount_paid, currency } = invoice;
  const number = invoice.number ?? '';
  const request = { invoice_id: id, body: {} };
  const paid = amount_paid > 0 ? ` ${t('void.paid', { amount: formatMoney(amount_paid, currency) })}` : '';
  const makeVoid = (): void =>
    void voiding.run(request, {
      confirmation: {
        title: t('void.title', { number }),
        text: t('void.text') + paid,
        confirmLabel: t('void.label'),
        danger: true,
      },
      success: t('void.done'),
    });
  const writeOff = (): void =>
    void writingOff.run(request, {
      confirmation: {
        title: t('writeOff.label'),
        text: t('writeOff.text', { number }),
        confirmLabel: t('writeOff.label'),
        danger: true,
      },
      success: t('writeOff.done'),
    });
  return (
    <>
      <Menu trigger={<Button writes>{t('invoice.correct')}</Button>}>
        <MenuItem
          writes
          icon={FileMinus}
          disabled={amount_credited >= total}
          onSelect={() => setCrediting(true)}
        >
          {t('credit.issue')}
        </MenuItem>
        <MenuItem writes icon={CircleSlash} disabled={status !== 'open'} onSelect={writeOff}>
          {t('writeOff.label')}
        </MenuItem>
        <MenuItem writes danger icon={Ban} disabled={notes.length > 0} onSelect={makeVoid}>
          {t('void.label')}
        </MenuItem>
      </Menu>
      {isCrediting && <CreditDialog invoice={invoice} notes={notes} onClose={() => setCrediting(false)} />}
    </>
  );
}
