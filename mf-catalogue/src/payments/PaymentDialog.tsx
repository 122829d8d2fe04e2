import { recordPayment, type Invoice, type Payment } from '@patchbay/shared-api';
import { billingLimits, paymentMethods } from '@patchbay/shared-api/rules';
import { formatMoney, toast } from '@patchbay/shared-ui/core';
import { FieldRow, FormDialog, SelectField, TextField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { decimal, fromCents, toCents } from '../fields/numbers';
import { useTexts as useCatalogueTexts } from '../texts';
import { useTexts } from './texts';

type Values = Pick<Payment, 'method'> & Record<'amount' | 'reference' | 'received_on', string>;

export function PaymentDialog({ invoice, onClose }: { invoice: Invoice; onClose: () => void }): ReactElement {
  const t = useTexts();
  const common = useCatalogueTexts();
  const required = common('invalid.required');
  const recording = useMutation(recordPayment);
  const initialValues: Values = {
    amount: fromCents(invoice.amount_due),
    method: 'check',
    reference: '',
    received_on: new Date().toLocaleDateString('sv-SE'),
  };
  const record = async ({ amount, reference, ...rest }: Values): Promise<void> => {
    const body = { ...rest, amount: toCents(amount), reference: reference.trim() || null };
    await recording.mutateAsync({ invoice_id: invoice.id, body });
    toast.success(t('record.done'));
    onClose();
  };
  return (
    <FormDialog
      title={t('record.title')}
      description={t('record.text', { amount: formatMoney(invoice.amount_due, invoice.currency) })}
      submitLabel={t('record.title')}
      initialValues={initialValues}
      schema={object({
        amount: decimal(common, 2, billingLimits.amount / 100).required(required),
        received_on: string().required(required),
      })}
      onSubmit={record}
      onClose={onClose}
    >
      <FieldRow>
        <TextField name="amount" label={t('field.amount')} inputMode="decimal" />
        <SelectField
          name="method"
          label={t('field.method')}
          options={paymentMethods.map((value) => ({ value, label: t(`method.${value}`) }))}
        />
      </FieldRow>
      <FieldRow>
        <TextField name="reference" label={t('field.reference')} maxLength={billingLimits.line} optional />
        <TextField name="received_on" type="date" label={t('field.received')} />
      </FieldRow>
    </FormDialog>
  );
}
