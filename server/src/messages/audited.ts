import { audited } from '../audit/audited';
import { changedOnly, choice, onOrOff, phone, seconds, time } from '../audit/fields';

const partOf = { table: 'phone_lines', by: 'phone_line_id' } as const;

const message = {
  // What `recordOpening` and a forward note of a message.
  from: phone('From'),
  to: phone('To'),
  date: time('Date'),
  recipient: 'Sent to',

  from_number: phone('From'),
  from_name: 'Caller name',
  status: choice('Folder', { new: 'Inbox', deleted: 'Trash' }),
  phone_line_id: null,
  file_id: null,
  read_at: null,
  deleted_at: null,
};

export const messageRecords = [
  audited('voicemail_boxes', {
    kind: 'Voicemail boxes',
    noun: 'the voicemail box of line',
    unnamed: 'a voicemail box',
    partOf,
    fields: {
      status: choice('Status', onOrOff),
      pin: 'PIN',
      greeting_file_id: changedOnly('Greeting'),
      timezone: 'Time zone',
      pickup_timeout: seconds('Pickup timeout'),
      min_duration: seconds('Minimum duration'),
      notify_by_email: 'Notify by e-mail',
      emails: 'Notification addresses',
      attach_audio: choice('Attach audio', {
        no: 'No',
        attachment: 'As an attachment',
        download_link: 'As a download link',
        listen_link: 'As a listen link',
      }),
      delete_after_notify: 'Move to Trash after notifying',
      notify_by_sms: 'Notify by SMS',
      phones: phone('SMS numbers'),
      transcription: 'Transcription',
      say_time: 'Say the time of a message',
      say_caller_id: 'Say the caller ID',
      say_duration: 'Say the duration',
      skip_greeting: 'Skip the greeting',
      skip_instructions: 'Skip the instructions',
      skip_checkpin: 'Skip the PIN from this line',
      phone_line_id: null,
    },
  }),
  audited('voicemail_messages', {
    kind: 'Voicemails',
    noun: 'a voicemail of line',
    unnamed: 'a voicemail',
    partOf,
    identifiedBy: ['from_number'],
    fields: { ...message, duration: seconds('Duration'), unnotified: null },
  }),
  audited('sms_senders', {
    kind: 'SMS senders',
    noun: 'the sender of SMS notices',
    unnamed: 'the sender of SMS notices',
    fields: { number: phone('Number'), numbers_used: null },
  }),
  audited('fax_messages', {
    kind: 'Faxes',
    noun: 'a fax of line',
    unnamed: 'a fax',
    partOf,
    identifiedBy: ['from_number', 'to_number'],
    fields: {
      ...message,
      to_number: phone('To'),
      file_name: 'File',
      pages: 'Pages',
      direction: null,
      delivery_status: choice('Delivery', {
        queued: 'Queued',
        sending: 'Sending',
        delivered: 'Delivered',
        failed: 'Failed',
        cancelled: 'Cancelled',
      }),
      failure_reason: null,
      awaits_report: null,
      attempt: null,
      retry_ids: null,
      retry_at: null,
      mailed_by: null,
    },
  }),
  audited('fax_senders', {
    kind: 'Fax senders',
    noun: 'a fax sender of line',
    unnamed: 'a fax sender',
    partOf,
    identifiedBy: ['email'],
    fields: {
      email: 'E-mail',
      phone_line_id: null,
      is_confirmed: null,
      code_hash: null,
      code_expires_at: null,
    },
  }),
];
