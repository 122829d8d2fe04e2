import { refundPayment, type Payment } from '@patchbay/shared-api';
import { toast } from '@patchbay/shared-ui/core';
import { FormDialog, TextField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { object } from 'yup';
import { decimal, fromCents, toCents } from '../fields/numbers';
import { useTexts as useCatalogueTexts } from '../texts';
import { useTexts } from './texts';

export function RefundDialog({ payment, onClose }: { payment: Payment; onClose: () => void }): ReactElement {
  const t = useTexts();
  const common = useCatalogueTexts();
  const refunding = useMutation(refundPayment);
  // As it was on opening: if an earlier try did go through, the server then refuses this one.
  const [amount_refunded] = useState(payment.amount_refunded);
  const left = payment.amount - amount_refunded;
  const title = t(payment.payment_intent ? 'refund.online' : 'refund.manual');
  const refund = async ({ amount }: { amount: string }): Promise<void> => {
    await refunding.mutateAsync({
      payment_id: payment.id,
      body: { amount: toCents(amount), amount_refunded },
    });
    toast.success(t('refund.done'));
    onClose();
  };
  return (
    <FormDialog
      title={title}
      description={t(payment.payment_intent ? 'refund.onlineText' : 'refund.manualText')}
      submitLabel={t('refund.submit')}
      initialValues={{ amount: fromCents(left) }}
      schema={object({ amount: decimal(common, 2, left / 100).required(common('invalid.required')) })}
      onSubmit={refund}
      onClose={onClose}
    >
      <TextField name="amount" label={t('field.amount')} inputMode="decimal" />
    </FormDialog>
  );
}
