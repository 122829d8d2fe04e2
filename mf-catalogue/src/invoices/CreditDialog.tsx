import { creditInvoice, type CreditNote, type Invoice } from '@patchbay/shared-api';
import { billingLimits } from '@patchbay/shared-api/rules';
import { formatMoney, toast } from '@patchbay/shared-ui/core';
import { FormDialog, TextField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { decimal, toCents } from '../fields/numbers';
import { useTexts as useCatalogueTexts } from '../texts';
import { useTexts } from './texts';

interface CreditDialogProps {
  invoice: Invoice;
  notes: CreditNote[];
  onClose: () => void;
}

export function CreditDialog({ invoice, notes, onClose }: CreditDialogProps): ReactElement {
  const t = useTexts();
  const common = useCatalogueTexts();
  const required = common('invalid.required');
  const crediting = useMutation(creditInvoice);
  const left = notes.reduce((rest, { subtotal }) => rest - subtotal, invoice.subtotal);
  const credit = async ({ amount, reason }: { amount: string; reason: string }): Promise<void> => {
    const { number } = await crediting.mutateAsync({
      invoice_id: invoice.id,
      body: { amount: toCents(amount), reason },
    });
    toast.success(t('credit.done', { number }));
    onClose();
  };
  return (
    <FormDialog
      title={t('credit.issue')}
      description={t('credit.text', { number: invoice.number ?? '' })}
      submitLabel={t('credit.submit')}
      initialValues={{ amount: '', reason: '' }}
      schema={object({
        amount: decimal(common, 2, left / 100).required(required),
        reason: string().trim().required(required),
      })}
      onSubmit={credit}
      onClose={onClose}
    >
      <TextField
        name="amount"
        label={t('credit.amount')}
        hint={t('credit.amountHint', { most: formatMoney(left, invoice.currency) })}
        inputMode="decimal"
        placeholder="0.00"
      />
      <TextField
        name="reason"
        label={t('credit.reason')}
        hint={t('credit.reasonHint')}
        maxLength={billingLimits.line}
      />
    </FormDialog>
  );
}
