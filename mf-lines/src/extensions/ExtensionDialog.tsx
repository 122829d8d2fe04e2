import {
  createExtension,
  listExtensions,
  listLines,
  updateExtension,
  type Extension,
} from '@patchbay/shared-api';
import { QueryView, toast } from '@patchbay/shared-ui/core';
import { FormDialog, SelectField } from '@patchbay/shared-ui/forms';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { entryBody, EntryInputs, entrySchema, entryValues } from './EntryInputs';
import { everything } from './everything';

interface ExtensionDialogProps {
  customerId: string;
  extension?: Extension;
  onClose: () => void;
}

/** Changes a line extension, or without one adds it. */
export function ExtensionDialog({
  customerId: customer_id,
  extension,
  onClose,
}: ExtensionDialogProps): ReactElement {
  const t = useTexts();
  const create = useMutation(createExtension);
  const update = useMutation(updateExtension);
  const lines = useQuery(listLines({ ...everything, customer_id, sort: 'created_at' }));
  const others = useQuery(listExtensions({ ...everything, customer_id })).data?.data.filter(
    ({ id }) => id !== extension?.id,
  );
  const initialValues = { ...entryValues(extension), phone_line_id: extension?.phone_line_id ?? '' };

  const save = async (values: typeof initialValues): Promise<void> => {
    const body = { ...entryBody(values), phone_line_id: values.phone_line_id || null };
    await (extension
      ? update.mutateAsync({ customer_id, extension_id: extension.id, body })
      : create.mutateAsync({ customer_id, body }));
    toast.success(t('extensions.saved'));
  };

  return (
    <FormDialog
      title={t(extension ? 'extensions.edit' : 'extensions.add')}
      initialValues={initialValues}
      schema={entrySchema(t)}
      onSubmit={save}
      onClose={onClose}
    >
      <EntryInputs />
      <QueryView query={lines}>
        {({ data }) => (
          <SelectField
            name="phone_line_id"
            label={t('extensions.line')}
            optional
            placeholder={t('extensions.noLine')}
            options={data
              .filter(({ id }) => !others?.some(({ phone_line_id }) => phone_line_id === id))
              .map(({ id, number_display }) => ({ value: id, label: number_display ?? t('outboundOnly') }))}
          />
        )}
      </QueryView>
    </FormDialog>
  );
}
