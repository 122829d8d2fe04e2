import { sql } from 'kysely';
import { audited, searchIn } from '../audit/audited';
import { choice, onOrOff, reference, seconds, time } from '../audit/fields';
import { destination } from '../destinations/audited';

export const ringStrategies = { all: 'All at once', in_order: 'In order', queue: 'Queue' };

export const extensionRecords = [
  audited('extensions', {
    kind: 'Extensions',
    noun: 'extension',
    name: sql`concat_ws(' · ', known ->> 'display_name', known ->> 'extension')`,
    link({ id, kind, phone_line_id }) {
      if (kind !== 'line') return { page: kind, id };
      return phone_line_id ? { page: 'line', id: phone_line_id } : null;
    },
    search: searchIn('extensions'),
    fields: {
      extension: 'Extension',
      display_name: 'Name',
      kind: choice('Type', { line: 'Line', ring_group: 'Ring group', bridge: 'Conference bridge' }),
      phone_line_id: reference('Line', 'phone_lines'),
      location_id: reference('Location', 'locations'),
      omit: 'Left out of the directory',
      desc: 'Description',
    },
  }),
  audited('ring_groups', {
    kind: 'Ring groups',
    noun: 'ring group',
    partOf: { table: 'extensions', by: 'id' },
    fields: {
      enabled: 'Enabled',
      strategy: choice('Strategy', ringStrategies),
      timeout: seconds('Time to ring'),
      member_ids: reference('Members', 'extensions'),
      signed_out_ids: reference('Signed out', 'extensions'),
      max_wait: seconds('Longest wait'),
      announce_position: 'Tell callers their place',
      exit_key: 'Key to leave',
      fallback: destination('If nobody answers', {
        busy: 'Busy signal',
        voicemail: 'Take a message',
        extension: 'Call an extension',
      }),
      fallback_extension_id: reference('At extension', 'extensions'),
    },
  }),
  audited('conference_bridges', {
    kind: 'Conference bridges',
    noun: 'conference bridge',
    partOf: { table: 'extensions', by: 'id' },
    fields: {
      status: choice('Status', onOrOff),
      pin1: 'Participant PIN',
      pin2: 'Host PIN',
      announce: 'Announce new participants',
      waiting_room: 'Waiting room',
      bypass_pin_internally: 'Bypass the PIN for internal calls',
      enter_muted: 'Participants enter muted',
      end_when_host_leaves: 'End when the last host leaves',
      record: 'Record conferences',
    },
  }),
  audited('bridge_recordings', {
    kind: 'Conference recordings',
    noun: 'a recording of the conference',
    unnamed: 'a conference recording',
    partOf: { table: 'extensions', by: 'bridge_id' },
    fields: { date: time('Date'), duration: seconds('Duration'), bridge_id: null, file_id: null },
  }),
];
