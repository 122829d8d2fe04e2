import { audited } from '../../audit/audited';
import { choice, described, phone, seconds, spellNumber, type Field } from '../../audit/fields';
import { destination } from '../../destinations/audited';

const ofLine = { table: 'phone_lines', by: 'id' } as const;

const rung = destination('Destinations');

const followMeEntries: Field = {
  ...described(
    rung.label,
    ({ destination: to, phone_number, delay, timeout, enabled, confirm }, reading) => {
      const notes = [
        `${delay}–${Number(delay) + Number(timeout)} s`,
        confirm && reading.say('confirms'),
        enabled === false && reading.say('off'),
      ];
      return [rung.show(to ?? phone_number, reading), `(${notes.filter(Boolean).join(', ')})`];
    },
    ['confirms', 'off'],
  ),
  refersTo: (entry) => rung.refersTo?.(Object(entry).destination) ?? [],
};

export const lineSettingRecords = [
  audited('call_forwarding', {
    kind: 'Call forwarding',
    noun: 'the forwarding of line',
    unnamed: 'the forwarding of a line',
    partOf: ofLine,
    fields: {
      always_enabled: 'Forward always',
      always: destination('Always forward to'),
      busy_enabled: 'Forward when busy',
      busy: destination('When busy, forward to'),
      no_answer_enabled: 'Forward when unanswered',
      no_answer: destination('When unanswered, forward to'),
      offline_enabled: 'Forward when offline',
      offline: destination('When offline, forward to'),
    },
  }),
  audited('follow_me', {
    kind: 'Follow-Me',
    noun: 'the Follow-Me of line',
    unnamed: 'the Follow-Me of a line',
    partOf: ofLine,
    fields: {
      enabled: 'Enabled',
      destinations: followMeEntries,
      caller_id_mode: choice('Caller ID to show', { caller: "The caller's", line: "This line's" }),
      line_initial_ring: seconds('Ring this line first for'),
      line_always_ring: 'Keep ringing this line too',
      ignore_busy: 'Ignore busy destinations',
      no_answer_destination: choice('If nobody answers', {
        busy: 'Busy signal',
        voicemail: 'Voicemail',
        external: 'External number',
      }),
      no_answer_destination_extra: destination('External number'),
    },
  }),
  audited('speed_dial', {
    kind: 'Speed dial',
    noun: 'the speed dial of line',
    unnamed: 'the speed dial of a line',
    partOf: ofLine,
    fields: { rules: described('Codes', ({ code, number }) => [`${code}:`, spellNumber(number)]) },
  }),
  audited('blocked_numbers', {
    kind: 'Blocked numbers',
    noun: 'a blocked number of line',
    unnamed: 'a blocked number',
    partOf: { table: 'phone_lines', by: 'phone_line_id' },
    identifiedBy: ['phone_number'],
    fields: {
      phone_number: phone('Number'),
      enabled: 'Enabled',
      action: choice('Action', {
        voicemail: 'Send to voicemail',
        reject: 'Reject',
        busy: 'Busy signal',
        hold: 'Put on hold',
      }),
      category: choice('Category', {
        personal: 'Personal',
        telemarketer: 'Telemarketer',
        phone_survey: 'Phone survey',
        robocaller: 'Robocaller',
        political_org: 'Political organization',
        collection_org: 'Collection agency',
        other: 'Other',
      }),
      description: 'Comment',
      phone_line_id: null,
    },
  }),
];
