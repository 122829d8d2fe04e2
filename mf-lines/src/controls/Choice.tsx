import { Labelled, Select, useReadOnly, type Option } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';

interface ChoiceProps<Value extends string> {
  label: string;
  hint?: string;
  placeholder?: string;
  options: readonly Option<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

/** A list of choices that acts at once. */
export function Choice<Value extends string>({
  label,
  hint,
  onChange,
  ...select
}: ChoiceProps<Value>): ReactElement {
  const disabled = useReadOnly();
  const choose = (value: string): void => {
    const chosen = select.options.find((option) => option.value === value);
    if (chosen) onChange(chosen.value);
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
