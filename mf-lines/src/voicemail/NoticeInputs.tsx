import type { PhoneLine, Voicemail } from '@patchbay/shared-api';
import { Stack } from '@patchbay/shared-ui/core';
import { CheckboxField, FieldGroup, FieldRow, SelectField, useFormField } from '@patchbay/shared-ui/forms';
import { useFormikContext } from 'formik';
import type { ReactElement } from 'react';
import { checkEmail } from '../controls/checkEmail';
import { Chips, type ChipsProps } from '../controls/Chips';
import { LastTexts } from '../providers/LastTexts';
import { useProvider } from '../providers/useProvider';
import { useTexts } from '../texts';
import type { VoicemailValues } from './voicemailValues';

const audioChoices = ['no', 'attachment', 'download_link', 'listen_link'] as const;

export function NoticeInputs({ line, box }: { line: PhoneLine; box: Voicemail }): ReactElement {
  const t = useTexts();
  const mayMail = line.features.voicemail_to_email;
  const isLocked = line.locked_settings?.includes('voicemail_to_email');
  const [sms, transcription] = [useProvider('sms', line), useProvider('transcription', line)];
  const { notify_by_email, notify_by_sms } = useFormikContext<VoicemailValues>().values;
  const notifies = notify_by_email || notify_by_sms;
  return (
    <FieldGroup label={t('voicemail.notices')}>
      <Stack gap="3">
        <CheckboxField
          name="notify_by_email"
          label={t('notifyByEmail')}
          hint={
            mayMail
              ? isLocked && t('own.locked', { feature: t('feature.voicemail_to_email') })
              : t('features.barred')
          }
          disabled={isLocked || (!mayMail && !notify_by_email)}
        />
        {notify_by_email && (
          <ChipsField name="emails" label={t('emails')} check={checkEmail(t)} disabled={isLocked} />
        )}
        <CheckboxField
          name="notify_by_sms"
          label={t('voicemail.sms')}
          hint={sms.isMissing || line.features.sms ? sms.hint : t('features.barred')}
          disabled={isLocked || (!box.notify_by_sms && (sms.isMissing || !line.features.sms))}
        />
        {notify_by_sms && <ChipsField name="phones" label={t('voicemail.phones')} disabled={isLocked} />}
        {notify_by_sms && <LastTexts texts={box.last_texts} />}
        <FieldRow>
          <SelectField
            name="attach_audio"
            label={t('voicemail.attach')}
            disabled={isLocked || !notifies}
            options={audioChoices.map((value) => ({ value, label: t(`voicemail.audio.${value}`) }))}
          />
        </FieldRow>
        <CheckboxField
          name="delete_after_notify"
          label={t('voicemail.deleteAfter')}
          disabled={isLocked || !notifies}
        />
        <CheckboxField
          name="transcription"
          label={t('voicemail.transcription')}
          hint={
            transcription.isMissing
              ? transcription.hint
              : `${t('voicemail.transcriptionHint')} ${transcription.hint}`
          }
          disabled={isLocked || !notify_by_email || (transcription.isMissing && !box.transcription)}
        />
      </Stack>
    </FieldGroup>
  );
}

function ChipsField({
  name,
  ...chips
}: Pick<ChipsProps, 'label' | 'check' | 'disabled'> & { name: 'emails' | 'phones' }): ReactElement {
  const { value, error, setValue } = useFormField<string[]>(name, { label: chips.label });
  const draft = useFormField<string>(`drafts.${name}`);
  return (
    <Chips
      {...chips}
      values={value}
      draft={draft.value}
      error={draft.error ?? error}
      onChange={setValue}
      onDraft={draft.setValue}
    />
  );
}
