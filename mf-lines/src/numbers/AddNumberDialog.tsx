import { assignNumber } from '@patchbay/shared-api';
import { Slot } from '@patchbay/shared-platform';
import { FormDialog, useFormField } from '@patchbay/shared-ui/forms';
import type { ReactElement } from 'react';
import type { EditorProps } from '../page/LineEditor';
import { useTexts } from '../texts';

export function AddNumberDialog({
  editor: { line, save },
  onClose,
}: EditorProps & { onClose: () => void }): ReactElement {
  const t = useTexts();
  const usage = line.primary_number_id ? 'virtual_number' : 'primary_number';
  const add = ({ number_id }: { number_id: string }): Promise<unknown> =>
    save({
      send: () =>
        assignNumber.mutationFn({
          number_id,
          body: { customer_id: line.customer_id, phone_line_id: line.id, usage },
        }),
      success: t('numbers.added'),
    });
  return (
    <FormDialog
      title={t('numbers.add')}
      description={t(`numbers.becomes.${usage}`)}
      initialValues={{ number_id: '' }}
      enabledWhen="changed"
      onSubmit={add}
      onClose={onClose}
    >
      <NumberPicker customerId={line.customer_id} />
    </FormDialog>
  );
}

function NumberPicker({ customerId }: { customerId: string }): ReactElement {
  const { value, setValue } = useFormField<string>('number_id');
  return (
    <Slot
      required
      name="number.picker/v1"
      props={{ customerId, numberId: value || null, onChange: (id) => setValue(id ?? '') }}
    />
  );
}
