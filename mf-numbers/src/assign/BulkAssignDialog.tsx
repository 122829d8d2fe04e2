import { assignNumber, type PhoneNumber } from '@patchbay/shared-api';
import { useBulkMutation, type Selection } from '@patchbay/shared-ui/data';
import { FormDialog } from '@patchbay/shared-ui/forms';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { CustomerField, destinationSchema, LineField, type Destination } from './assignmentFields';

interface BulkAssignDialogProps {
  selection: Selection<PhoneNumber>;
  onClose: () => void;
}

export function BulkAssignDialog({ selection, onClose }: BulkAssignDialogProps): ReactElement {
  const t = useTexts();
  const { run } = useBulkMutation(selection, assignNumber, t('assign.done'));

  const assign = ({ customer_id, phone_line_id }: Destination): Promise<void> =>
    run((number) => {
      // Choosing no line must not take a number that the customer already has off the line that it rings.
      const present = number.customer_id === customer_id ? number.phone_line_id : null;
      return { number_id: number.id, body: { customer_id, phone_line_id: phone_line_id || present } };
    });

  return (
    <FormDialog<Destination>
      title={t('assign.title', { count: selection.rows.length })}
      initialValues={{ customer_id: '', phone_line_id: '' }}
      schema={destinationSchema(t)}
      enabledWhen="valid"
      submitLabel={t('assign.action')}
      onSubmit={assign}
      onClose={onClose}
    >
      <CustomerField />
      <LineField hint={t('assign.usageHint.virtual_number')} />
    </FormDialog>
  );
}
