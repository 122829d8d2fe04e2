import { updatePortOrder, type PortOrder } from '@patchbay/shared-api';
import { orderLimits } from '@patchbay/shared-api/rules';
import { toast } from '@patchbay/shared-ui/core';
import { FormDialog, TextField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { useTexts } from '../texts';

interface CarrierAnswerDialogProps {
  order: PortOrder;
  status: 'confirmed' | 'rejected';
  onClose: () => void;
}

export function CarrierAnswerDialog({ order, status, onClose }: CarrierAnswerDialogProps): ReactElement {
  const t = useTexts();
  const update = useMutation(updatePortOrder);
  const field = status === 'confirmed' ? 'confirmed_date' : 'rejection_reason';
  return (
    <FormDialog
      size="sm"
      title={t(`porting.move.${status}`)}
      initialValues={{ confirmed_date: order.confirmed_date ?? order.requested_date, rejection_reason: '' }}
      schema={object({ [field]: string().trim().required(t('porting.required')) })}
      onSubmit={async (values) => {
        await update.mutateAsync({
          port_order_id: order.id,
          body: { status, [field]: values[field].trim() },
        });
        toast.success(t('porting.saved'));
      }}
      onClose={onClose}
    >
      {status === 'confirmed' ? (
        <TextField name={field} type="date" label={t('porting.confirmedDate')} />
      ) : (
        <TextField name={field} rows={3} label={t('porting.reason')} maxLength={orderLimits.reason} />
      )}
    </FormDialog>
  );
}
