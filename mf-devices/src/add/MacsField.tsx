import { limits } from '@patchbay/shared-api/rules';
import { Labelled, Span, TextArea } from '@patchbay/shared-ui/core';
import { useFormField } from '@patchbay/shared-ui/forms';
import { useFormikContext } from 'formik';
import { useEffect, type ReactElement } from 'react';
import { useTexts, type Texts } from '../texts';
import type { NewDevices } from './newDevices';
import { useMacCheck, type MacCheck } from './useMacCheck';

interface MacsFieldProps {
  /** Told whether the server's check is under way or has found fault, either of which should keep Save disabled. */
  onHold: (isHeld: boolean) => void;
}

/** It has no `maxLength`: a paste that is too long is refused whole, because cutting it would corrupt a MAC. */
export function MacsField({ onHold }: MacsFieldProps): ReactElement {
  const t = useTexts();
  const { setTouched } = useFormikContext<NewDevices>();
  const { value, error, setValue } = useFormField<string>('macs');
  const check = useMacCheck(value);

  // A check that got no answer holds nothing up, as saving checks again.
  const isHeld = check.status === 'checking' || check.status === 'refused';
  useEffect(() => onHold(isHeld), [isHeld, onHold]);

  const hints = {
    idle: t('add.macsHint'),
    checking: t('add.checking'),
    accepted: <Span color="success.fg">{t('add.accepted')}</Span>,
    failed: t('add.unchecked'),
    refused: null,
  };
  return (
    <Labelled
      label={t('add.macs')}
      aside={
        <Span color={value.length > limits.macList ? 'danger.fg' : undefined}>
          {t('add.counter', { length: value.length, max: limits.macList })}
        </Span>
      }
      hint={<span role="status">{hints[check.status]}</span>}
      error={error ?? faultsOf(t, check)}
    >
      {(control) => (
        <TextArea
          {...control}
          rows={5}
          fontFamily="mono"
          spellCheck={false}
          autoCapitalize="characters"
          value={value}
          onChange={({ target }) => {
            setValue(target.value);
            // Save cannot be pressed to learn what is missing, so from here on the form says so by itself.
            void setTouched({ model_id: true, macs: true }, false);
          }}
        />
      )}
    </Labelled>
  );
}

function faultsOf(t: Texts, check: MacCheck): string | undefined {
  if (check.status !== 'refused') return undefined;
  const { invalid, duplicates } = check;
  return [
    invalid.length > 0 && t('add.invalid', { macs: invalid.join(', ') }),
    duplicates.length > 0 && t('add.duplicate', { macs: duplicates.join(', ') }),
  ]
    .filter(Boolean)
    .join('. ');
}
