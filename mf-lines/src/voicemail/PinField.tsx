import { defaultVoicemailPin, limits } from '@patchbay/shared-api/rules';
import { Span, useReadOnly } from '@patchbay/shared-ui/core';
import { TextField, useFormField } from '@patchbay/shared-ui/forms';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

export function PinField({ name }: { name: string }): ReactElement {
  const t = useTexts();
  const { value } = useFormField<string>(name);
  const warning = <Span color="warning.fg">{t('voicemail.pinGuessable', { pin: defaultVoicemailPin })}</Span>;
  return (
    <TextField
      name={name}
      label={t('voicemail.pin')}
      hint={value.trim() === defaultVoicemailPin ? warning : t('voicemail.pinHint')}
      placeholder={useReadOnly() ? t('credentials.hidden') : undefined}
      maxLength={limits.voicemailPin}
      autoComplete="off"
    />
  );
}
