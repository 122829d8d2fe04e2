import type { ConfirmedSetting, Feature } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import { audited, searchIn } from '../audit/audited';
import { choice, country, membersOf, onOrOff, phone, seconds } from '../audit/fields';
import { sipAccountFields } from '../devices/audited';

export const featureNames: Record<Feature, string> = {
  any_outbound_caller_id: 'Any outbound caller ID',
  block_anonymous: 'Block anonymous calls',
  call_blocking: 'Call blocking',
  call_forwarding: 'Call forwarding',
  call_recording: 'Call recording',
  call_screen: 'Call screening',
  call_waiting: 'Call waiting',
  distinctive_ring: 'Distinctive ring',
  do_not_disturb: 'Do not disturb',
  e911: 'E-911',
  e911_update: 'E-911 updates',
  follow_me: 'Follow-Me',
  seven_digits: 'Seven-digit dialing',
  sms: 'SMS',
  speed_dial: 'Speed dial',
  three_way_calling: 'Three-way calling',
  voicemail: 'Voicemail',
  voicemail_to_email: 'Voicemail to e-mail',
};

const settingNames: Record<ConfirmedSetting, string> = {
  e911_update: 'E-911 updates',
  sms: 'SMS',
  transcription: 'Transcription',
  email_to_fax: 'E-mail to fax',
  media_bypass: 'Media bypass',
};

const id = sql`(known ->> 'id')::uuid`;

/** A line that is gone has let go of its number, which the log saw. */
const number = sql`coalesce(
  (select number_display from phone_numbers where phone_line_id = ${id} and usage = 'primary_number'),
  (select number_display
     from audit_log as freed join phone_numbers on phone_numbers.id = freed.resource_id
    where freed.customer_id = (known ->> 'customer_id')::uuid and freed.phone_line_id = ${id}
      and freed.before ->> 'usage' = 'primary_number'
    order by freed.created_at desc limit 1))`;

const extension = sql`(select extension from extensions where phone_line_id = ${id})`;

export const lineRecords = [
  audited('phone_lines', {
    kind: 'Lines',
    noun: 'line',
    unnamed: 'a line',
    name: sql`nullif(concat_ws(' · ', known ->> 'name', coalesce(${extension}, ${number})), '')`,
    link: ({ id }) => ({ page: 'line', id }),
    search: searchIn('phone_lines_summary'),
    fields: {
      name: 'Name',
      status: choice('Status', onOrOff),
      mode: choice('Mode', {
        voice_fax: 'Voice & Fax',
        voice: 'Voice Only',
        fax: 'Fax Only',
        sip_trunk: 'SIP Trunk',
      }),
      call_paths: 'Call paths',
      outbound_caller_id_mode: choice('Outbound caller ID', {
        primary_number: 'Primary number',
        assigned_number: 'Assigned number',
        custom_number: 'Custom number',
        blocked_number: 'Withheld',
      }),
      outbound_caller_id: phone('Number shown'),
      do_not_disturb: 'Do not disturb',
      block_anonymous: 'Block anonymous calls',
      call_screen: 'Screen calls',
      record_inbound: 'Record inbound calls',
      record_outbound: 'Record outbound calls',
      record_ondemand: 'Record on demand',
      announce_recording: 'Announce recording',
      international_calling: 'International calling',
      premium_calling: 'Premium numbers',
      enhanced_caller_id: 'Enhanced caller ID',
      ringback_region: country('Ringback region'),
      default_area_code: 'Default area code',
      features: membersOf('Allowed', featureNames),
      unconfirmed_settings: choice('Waiting to be confirmed', settingNames),
      sip_force_contact: 'Force contact',
      sip_sticky_contact: 'Sticky contact',
      sip_force_ping: 'Force ping',
      sip_force_expires: 'Force expires',
      sip_force_expires_value: seconds('Registration expires after'),
      sip_media_handling: choice('Media handling', { default: 'Default', bypass: 'Bypass' }),
      incoming_fax_mode: choice('Incoming faxes', {
        none: 'Pass-through',
        intercept: 'Intercept (e-fax)',
        machine: 'Local fax machine',
      }),
      fax_emails: 'Fax notification addresses',
      incoming_fax_notify_by_email: 'Notify of faxes by e-mail',
      incoming_fax_notify_by_email_attach: 'Attach the fax',
      incoming_fax_notify_by_portal: 'Show faxes in the portal',
      incoming_fax_mode_machine_sf: 'Store and forward incoming faxes',
      incoming_fax_mode_machine_t38: 'T.38 for incoming faxes',
      incoming_fax_mode_machine_t38_reinvite: 'T.38 re-invite for incoming faxes',
      outgoing_fax_web_enabled: 'Fax from the web',
      outgoing_fax_email2fax: 'E-mail to fax',
      outgoing_fax_machine: 'Fax from a fax machine',
      outgoing_fax_machine_sf: 'Store and forward outgoing faxes',
      outgoing_fax_machine_t38: 'T.38 for outgoing faxes',
      outgoing_fax_machine_t38_reinvite: 'T.38 re-invite for outgoing faxes',
      outgoing_fax_machine_disable_ecm: 'Disable error correction (ECM)',
    },
  }),
  audited('line_accounts', {
    kind: 'SIP accounts of lines',
    noun: 'the SIP account of line',
    unnamed: 'the SIP account of a line',
    partOf: { table: 'phone_lines', by: 'id' },
    fields: sipAccountFields,
  }),
];
