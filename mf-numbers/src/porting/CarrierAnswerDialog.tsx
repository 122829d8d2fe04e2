import { updatePortOrder, type InputOf, type PortOrder } from '@patchbay/shared-api';
import { orderLimits } from '@patchbay/shared-api/rules';
import { RecordDialog, TextField } from '@patchbay/shared-ui/forms';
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
  const send = (body: InputOf<typeof updatePortOrder>['body']): Promise<PortOrder> =>
    update.mutateAsync({ port_order_id: order.id, body: { ...body, status } });
  return (
    <RecordDialog
      size="sm"
      title={t(`porting.move.${status}`)}
      // Only a new date for a confirmed order edits an answer. Any other is a first one.
      record={status === order.status ? order : undefined}
      valuesOf={(stored = order) => ({
        confirmed_date: stored.confirmed_date ?? stored.requested_date,
        rejection_reason: '',
      })}
      bodyOf={(values) => ({ [field]: values[field].trim() })}
      schema={object({ [field]: string().trim().required(t('porting.required')) })}
      onUpdate={send}
      onCreate={send}
      success={t('porting.saved')}
      onClose={onClose}
    >
      {status === 'confirmed' ? (
        <TextField name={field} type="date" label={t('porting.confirmedDate')} />
      ) : (
        <TextField name={field} rows={3} label={t('porting.reason')} maxLength={orderLimits.reason} />
      )}
    </RecordDialog>
  );
}
