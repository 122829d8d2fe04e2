import { Checkbox, Stack, Text, type Option } from '@patchbay/shared-ui/core';
import { FieldGroup, useFormField } from '@patchbay/shared-ui/forms';
import type { ReactElement } from 'react';

interface IdsFieldProps {
  name: string;
  label: string;
  options: Option[];
  /** Shown when there is nothing to choose from. */
  nothing: string;
}

/** Any number of choices, held as a list of ids. */
export function IdsField({ name, label, options, nothing }: IdsFieldProps): ReactElement {
  const {
    value: ids,
    error,
    setValue,
  } = useFormField<string[]>(name, {
    label,
    show: (chosen) =>
      options
        .filter(({ value }) => chosen.includes(value))
        .map((option) => option.label)
        .join(', '),
  });
  return (
    <FieldGroup label={label} error={error}>
      <Stack gap="1" maxH="48" overflowY="auto" p="1" m="-1">
        {options.map(({ value, label: text }) => (
          <Checkbox
            key={value}
            label={text}
            checked={ids.includes(value)}
            onChange={({ target }) =>
              setValue(target.checked ? [...ids, value] : ids.filter((id) => id !== value))
            }
          />
        ))}
        {options.length === 0 && <Text color="fg.muted">{nothing}</Text>}
      </Stack>
    </FieldGroup>
  );
}
