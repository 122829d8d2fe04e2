import {
  createExtension,
  everyRow,
  listExtensions,
  listLines,
  updateExtension,
  type Extension,
} from '@patchbay/shared-api';
import { QueryView } from '@patchbay/shared-ui/core';
import { RecordDialog, SelectField } from '@patchbay/shared-ui/forms';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { useIsStaff } from '../useIsStaff';
import { entryBody, EntryInputs, entrySchema, entryValues } from './EntryInputs';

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
  const isStaff = useIsStaff();
  const create = useMutation(createExtension);
  const update = useMutation(updateExtension);
  const lines = useQuery(everyRow(listLines, { customer_id, office: true, sort: 'created_at' }));
  const others = useQuery(everyRow(listExtensions, { customer_id, office: true })).data?.data.filter(
    ({ id }) => id !== extension?.id,
  );

  return (
    <RecordDialog
      title={t(extension ? 'extensions.edit' : 'extensions.add')}
      record={extension}
      valuesOf={(stored) => ({ ...entryValues(stored), phone_line_id: stored?.phone_line_id ?? '' })}
      bodyOf={(values) => ({ ...entryBody(values), phone_line_id: values.phone_line_id || null })}
      onUpdate={(body, { id }) => update.mutateAsync({ customer_id, extension_id: id, body })}
      onCreate={(body) => create.mutateAsync({ customer_id, body })}
      success={t('extensions.saved')}
      schema={entrySchema(t)}
      onClose={onClose}
    >
      <EntryInputs />
      <QueryView query={lines}>
        {({ data }) => (
          <SelectField
            name="phone_line_id"
            disabled={!isStaff}
            label={t('extensions.line')}
            optional
            placeholder={t('extensions.noLine')}
            options={data
              .filter(({ id }) => !others?.some(({ phone_line_id }) => phone_line_id === id))
              .map((line) => ({ value: line.id, label: line.label ?? t('outboundOnly') }))}
          />
        )}
      </QueryView>
    </RecordDialog>
  );
}
