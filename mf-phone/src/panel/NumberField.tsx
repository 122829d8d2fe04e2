import { Input, Labelled } from '@patchbay/shared-ui/core';
import { useEffect, useRef, type ReactElement } from 'react';
import { useTypedKeys } from './useTypedKeys';

interface NumberFieldProps {
  label: string;
  hint?: string;
  /** Not beside a keypad, which a mobile's own keyboard would cover. */
  takesFocus?: boolean;
  value: string;
  onChange: (typed: string) => void;
}

/** A number that is typed while no field has the focus lands here. */
export function NumberField({ label, hint, takesFocus, value, onChange }: NumberFieldProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  useTypedKeys(() => input.current?.focus());
  useEffect(() => {
    if (takesFocus) input.current?.focus();
  }, [takesFocus]);
  return (
    <Labelled label={label} hint={hint}>
      {(control) => (
        <Input
          {...control}
          ref={input}
          type="tel"
          autoComplete="off"
          maxLength={40}
          value={value}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </Labelled>
  );
}
