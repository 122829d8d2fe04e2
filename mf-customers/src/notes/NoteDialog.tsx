import { addCustomerNote, updateCustomerNote, type CustomerNote } from '@patchbay/shared-api';
import { limits } from '@patchbay/shared-api/rules';
import { RecordDialog, TextField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import type { CustomerProps } from '../customer/CustomerProps';
import { useTexts } from '../texts';

interface NoteDialogProps extends CustomerProps {
  /** Without one, it adds a note. */
  note?: CustomerNote;
  onClose: () => void;
}

export function NoteDialog({ customerId: customer_id, note, onClose }: NoteDialogProps): ReactElement {
  const t = useTexts();
  const creation = useMutation(addCustomerNote);
  const update = useMutation(updateCustomerNote);
  return (
    <RecordDialog
      title={note ? t('notes.edit') : t('notes.add')}
      record={note}
      valuesOf={(stored) => ({ body: stored?.body ?? '' })}
      bodyOf={({ body }) => ({ body: body.trim() })}
      schema={object({ body: string().trim().required(t('notes.required')) })}
      onUpdate={(body, { id }) => update.mutateAsync({ customer_id, note_id: id, body })}
      onCreate={(body) => creation.mutateAsync({ customer_id, body })}
      success={t('notes.saved')}
      onClose={onClose}
    >
      <TextField
        name="body"
        rows={5}
        label={t('notes.note')}
        hint={t('notes.hint')}
        maxLength={limits.note}
      />
    </RecordDialog>
  );
}
