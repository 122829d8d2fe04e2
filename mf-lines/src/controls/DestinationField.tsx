import { everyRow, listExtensions } from '@patchbay/shared-api';
import { lineLimits } from '@patchbay/shared-api/rules';
import { TextField, useFormField } from '@patchbay/shared-ui/forms';
import { useQuery } from '@tanstack/react-query';
import { useId, type ReactElement } from 'react';
import { useTexts } from '../texts';

interface DestinationFieldProps {
  name: string;
  label: string;
  /** Whose calls are passed on. Its own extension is not offered. */
  line: { id: string; customer_id: string };
  /** Leaves ring groups and bridges out. */
  linesOnly?: boolean;
  /** Said while it is empty. */
  hint?: string;
  disabled?: boolean;
}

/** Takes what a phone would dial: a number, or one of the customer's extensions, which it offers and names. */
export function DestinationField({ line, linesOnly, hint, ...field }: DestinationFieldProps): ReactElement {
  const t = useTexts();
  const listId = useId();
  const { value } = useFormField<string>(field.name, { label: field.label });
  const { data: entries = [] } =
    useQuery(everyRow(listExtensions, { customer_id: line.customer_id })).data ?? {};
  const offered = entries.filter(
    ({ kind, phone_line_id }) => phone_line_id !== line.id && (kind === 'line' || !linesOnly),
  );
  const named = entries.find(({ extension }) => extension === value.trim())?.display_name;
  const usual = offered.length > 0 ? t('numberOrExtension') : undefined;
  return (
    <>
      <TextField
        {...field}
        type="tel"
        list={listId}
        maxLength={lineLimits.destination}
        hint={named ?? (value ? usual : (hint ?? usual))}
      />
      <datalist id={listId}>
        {offered.map(({ id, extension, display_name }) => (
          <option key={id} value={extension} label={display_name} />
        ))}
      </datalist>
    </>
  );
}
