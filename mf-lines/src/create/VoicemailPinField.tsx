import { defaultVoicemailPin, limits } from '@patchbay/shared-api/rules';
import { Notice, Span } from '@patchbay/shared-ui/core';
import { FieldRow, TextField } from '@patchbay/shared-ui/forms';
import { useFormikContext } from 'formik';
import type { ReactElement } from 'react';
import { hasVoicemail } from '../line/modes';
import { useTexts } from '../texts';
import type { NewLineValues } from './newLineSchema';

export function VoicemailPinField(): ReactElement {
  const t = useTexts();
  const { mode, voicemail } = useFormikContext<NewLineValues>().values;
  if (!hasVoicemail(mode)) return <Notice>{t(`voicemail.unavailable.${mode}`)}</Notice>;

  const warning = <Span color="warning.fg">{t('voicemail.pinGuessable', { pin: defaultVoicemailPin })}</Span>;
  return (
    <FieldRow>
      <TextField
        name="voicemail.pin"
        label={t('voicemail.pin')}
        hint={voicemail.pin.trim() === defaultVoicemailPin ? warning : t('voicemail.pinHint')}
        maxLength={limits.voicemailPin}
        autoComplete="off"
      />
    </FieldRow>
  );
}
