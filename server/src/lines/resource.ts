import { sql } from 'kysely';
import { defineResource } from '../core/list/resource';
import { fleetingField, type Fleeting } from '../core/list/summary';
import { mayHavePins } from '../identity/users';
import { PhoneLine, Voicemail } from './schemas';
import { emergencyNumber, mayPresentChoice, mayPresentNumber } from './shownNumbers';

export const inCall: Fleeting = {
  field: 'state',
  value: 'live_call',
  ids: sql`select phone_line_id as id from calls where ended_at is null and phone_line_id is not null`,
  otherwise: 'presence',
};

export const phoneLines = defineResource({
  name: 'PhoneLine',
  noun: 'phone line',
  schema: PhoneLine,
  source: (tx) =>
    tx
      .selectFrom('phone_lines_facts as lines')
      .selectAll()
      .select([
        mayPresentNumber.as('may_present_number'),
        mayPresentChoice.as('may_present_caller_id'),
        emergencyNumber.as('emergency_number'),
        fleetingField(inCall, 'lines.id').as('state'),
        sql`exists (select from shared_mailboxes where id = lines.id)`.as('is_shared_mailbox'),
        sql`(select locations.name from extensions join locations on locations.id = location_id
              where phone_line_id = lines.id and emergency_number_id is not null and lines.primary_number_id is null)`.as(
          'e911_location',
        ),
        sql`locked_settings_of(lines.id)`.as('locked_settings'),
        sql`greatest(
          (select max(last_registered) from ports where phone_line_id = lines.id),
          (select max(last_registered) from softphones where phone_line_id = lines.id),
          (select last_registered from line_accounts where id = lines.id))`.as('last_registered'),
        sql`(select id from voicemail_boxes where phone_line_id = lines.id)`.as('voicemail_id'),
      ]),
  searchable: true,
  summary: {
    of: 'phone_lines',
    tallied: ['status', 'mode', 'customer_type', 'lacks_e911', 'is_registered', 'presence'],
    fields: ['created_at', 'number', 'name', 'customer_name', 'e911_status'],
    fleeting: inCall,
  },
  customerField: 'customer_id',
  embeds: {
    customer: { resource: 'Customer', one: 'customer_id' },
    primary_number: { resource: 'PhoneNumber', one: 'primary_number_id' },
    phone_numbers: { resource: 'PhoneNumber', many: 'phone_line_id', sort: 'usage,number' },
    ports: { resource: 'Port', many: 'phone_line_id', sort: 'device_id,port_number', embed: ['device'] },
    voicemail: { resource: 'Voicemail', one: 'voicemail_id' },
    call_forwarding: { resource: 'CallForwarding', one: 'id' },
    follow_me: { resource: 'FollowMe', one: 'id' },
    speed_dial: { resource: 'SpeedDial', one: 'id' },
  },
});

export const voicemailBoxes = defineResource({
  name: 'Voicemail',
  noun: 'voicemail box',
  schema: Voicemail,
  source: (tx) =>
    tx.selectFrom('voicemail_boxes').select([
      'id',
      'created_at',
      'updated_at',
      'phone_line_id',
      'status',
      'timezone',
      'attach_audio',
      'pickup_timeout',
      'min_duration',
      'emails',
      'phones',
      'say_time',
      'say_caller_id',
      'say_duration',
      'skip_greeting',
      'skip_instructions',
      'skip_checkpin',
      'notify_by_email',
      'notify_by_sms',
      'delete_after_notify',
      'transcription',
      sql`array(
        select distinct on (recipient) json_build_object('to', recipient, 'status', status, 'reason', reason, 'at', created_at)
          from text_messages where phone_line_id = voicemail_boxes.phone_line_id and recipient = any (phones)
         order by recipient, created_at desc)`.as('last_texts'),
      // The PIN opens the box from a phone, where messages can be deleted.
      sql`case when ${mayHavePins} then pin end`.as('pin'),
    ]),
  pins: ['pin'],
});
