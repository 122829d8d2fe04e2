import { Labelled, Select, useReadOnly, type InPlaceField, type Option } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';

interface ChoiceProps<Value extends string> {
  label: string;
  hint?: string;
  placeholder?: string;
  options: readonly Option<Value>[];
  value: Value;
  onChange: (value: Value, field: InPlaceField) => void;
}

/** A list of choices that acts at once. */
export function Choice<Value extends string>({
  label,
  hint,
  onChange,
  ...select
}: ChoiceProps<Value>): ReactElement {
  const disabled = useReadOnly();
  const show = (value: unknown): string =>
    select.options.find((option) => option.value === String(value))?.label ?? String(value ?? '');
  const choose = (value: string): void => {
    const chosen = select.options.find((option) => option.value === value);
    if (chosen) onChange(chosen.value, { label, show });
  };
  return (
    <Labelled label={label} hint={hint}>
      {(control) => (
        <Select
          {...control}
          {...select}
          disabled={disabled}
          onChange={({ target }) => choose(target.value)}
        />
      )}
    </Labelled>
  );
}
