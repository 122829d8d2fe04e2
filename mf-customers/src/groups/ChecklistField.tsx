import { Checkbox, Stack, Text, type Option } from '@patchbay/shared-ui/core';
import { FieldGroup, useFormField } from '@patchbay/shared-ui/forms';
import type { ReactElement } from 'react';

interface ChecklistFieldProps {
  name: string;
  label: string;
  hint: string;
  options: Option[];
  /** Said when there is nothing to choose from. */
  empty?: string;
}

/** Chooses any number of the options. Its value is the list of theirs. */
export function ChecklistField({ name, label, hint, options, empty }: ChecklistFieldProps): ReactElement {
  const {
    value: chosen,
    error,
    setValue,
  } = useFormField<string[]>(name, {
    label,
    show: (ids) =>
      options
        .filter(({ value }) => ids.includes(value))
        .map((option) => option.label)
        .join(', '),
  });
  const toggle = (value: string): void =>
    setValue(chosen.includes(value) ? chosen.filter((other) => other !== value) : [...chosen, value]);
  return (
    <FieldGroup label={label} hint={hint} error={error}>
      <Stack gap="1">
        {options.map(({ value, label }) => (
          <Checkbox
            key={value}
            label={label}
            checked={chosen.includes(value)}
            onChange={() => toggle(value)}
          />
        ))}
        {options.length === 0 && <Text color="fg.muted">{empty}</Text>}
      </Stack>
    </FieldGroup>
  );
}
