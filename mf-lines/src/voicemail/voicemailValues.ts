import type { InputOf, updateVoicemail, Voicemail } from '@patchbay/shared-api';
import { isEmail, lineLimits, showNumber } from '@patchbay/shared-api/rules';
import { object, string, type AnyObjectSchema } from 'yup';
import { withDraft } from '../controls/Chips';
import { wholeNumber } from '../controls/wholeNumber';
import type { Texts } from '../texts';

type Typed = 'pin' | 'pickup_timeout' | 'min_duration';
export type VoicemailValues = Omit<
  Voicemail,
  Typed | 'id' | 'created_at' | 'updated_at' | 'phone_line_id' | 'status' | 'last_texts'
> &
  Record<Typed, string> & {
    /** Recipients that have been typed, and are saved although Enter was not pressed. */
    drafts: Record<'emails' | 'phones', string>;
  };

export function valuesOf(box: Voicemail): VoicemailValues {
  return {
    pin: box.pin ?? '',
    timezone: box.timezone,
    pickup_timeout: String(box.pickup_timeout),
    min_duration: String(box.min_duration),
    say_time: box.say_time,
    say_caller_id: box.say_caller_id,
    say_duration: box.say_duration,
    skip_greeting: box.skip_greeting,
    skip_instructions: box.skip_instructions,
    skip_checkpin: box.skip_checkpin,
    notify_by_email: box.notify_by_email,
    emails: box.emails,
    notify_by_sms: box.notify_by_sms,
    phones: box.phones.map(showNumber),
    attach_audio: box.attach_audio,
    delete_after_notify: box.delete_after_notify,
    transcription: box.transcription,
    drafts: { emails: '', phones: '' },
  };
}

/** What depends on a notice goes off with it. */
export function bodyOf({ drafts, ...values }: VoicemailValues): InputOf<typeof updateVoicemail>['body'] {
  return {
    ...values,
    emails: withDraft(values.emails, values.notify_by_email ? drafts.emails : ''),
    phones: withDraft(values.phones, values.notify_by_sms ? drafts.phones : ''),
    pickup_timeout: Number(values.pickup_timeout),
    min_duration: Number(values.min_duration),
    delete_after_notify: values.delete_after_notify && (values.notify_by_email || values.notify_by_sms),
    transcription: values.transcription && values.notify_by_email,
  };
}

export function voicemailSchema(t: Texts): AnyObjectSchema {
  const wait = wholeNumber(t, 0, lineLimits.voicemailWait);
  return object({
    pin: string().trim().required(t('voicemail.pinRequired')),
    pickup_timeout: wait,
    min_duration: wait,
    drafts: object().when('notify_by_email', {
      is: true,
      then: (drafts) =>
        drafts.shape({
          emails: string()
            .trim()
            .test('email', t('chips.notAnEmail'), (text) => !text || isEmail(text)),
        }),
    }),
  });
}
