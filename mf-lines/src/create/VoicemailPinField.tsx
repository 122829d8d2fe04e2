import { Notice } from '@patchbay/shared-ui/core';
import { FieldRow } from '@patchbay/shared-ui/forms';
import { useFormikContext } from 'formik';
import type { ReactElement } from 'react';
import { hasVoicemail } from '../line/modes';
import { useTexts } from '../texts';
import { PinField } from '../voicemail/PinField';
import type { NewLineValues } from './newLineSchema';

export function VoicemailPinField(): ReactElement {
  const t = useTexts();
  const { mode } = useFormikContext<NewLineValues>().values;
  if (!hasVoicemail(mode)) return <Notice>{t(`voicemail.unavailable.${mode}`)}</Notice>;

  return (
    <FieldRow>
      <PinField name="voicemail.pin" />
    </FieldRow>
  );
}
