import {
  confirmedSettings,
  defaultFeatures,
  limits,
  lineLimits,
  maxCallPaths,
  memberFeatures,
  ringbackRegions,
  textStatuses,
  type Feature,
} from '@patchbay/shared-api/rules';
import { Type, type Static, type TBoolean } from 'typebox';
import { totals } from '../core/list/schemas';
import { email, entity, id, nullable, object, oneOf, partial, text, timestamp } from '../core/schema';
import { e911, Spelling } from '../numbers/schemas';
import { Dialed } from '../destinations/schema';

// Object.keys forgets which keys it was given.
const features = Object.fromEntries(
  Object.keys(defaultFeatures).map((name) => [name, Type.Boolean()]),
) as Record<Feature, TBoolean>;

const settings = {
  mode: oneOf(['voice_fax', 'voice', 'fax', 'sip_trunk']),
  call_paths: Type.Integer({
    minimum: 1,
    maximum: maxCallPaths,
    description: '1 unless the line is a SIP trunk',
  }),
  outbound_caller_id_mode: oneOf(['primary_number', 'assigned_number', 'custom_number', 'blocked_number']),
  outbound_caller_id: nullable(Spelling),
};

const OwnName = nullable(text(limits.name));

const Recipients = Type.Array(email(), { maxItems: lineLimits.recipients, uniqueItems: true });

/** What a new line starts with defaults for. */
const laterSettings = {
  status: oneOf(['enabled', 'disabled']),
  do_not_disturb: Type.Boolean(),
  block_anonymous: Type.Boolean(),
  call_screen: Type.Boolean(),
  record_inbound: Type.Boolean(),
  record_outbound: Type.Boolean(),
  record_ondemand: Type.Boolean(),
  announce_recording: Type.Boolean({ description: 'Both parties to a recorded call are told so' }),
  international_calling: Type.Boolean(),
  premium_calling: Type.Boolean({ description: 'Whether it may call 900, 976 and other premium numbers' }),
  enhanced_caller_id: Type.Boolean(),
  ringback_region: oneOf(ringbackRegions),
  default_area_code: nullable(Type.String({ pattern: '^[0-9]{3}$' })),
  sip_force_contact: Type.Boolean(),
  sip_sticky_contact: Type.Boolean(),
  sip_force_ping: Type.Boolean(),
  sip_force_expires: Type.Boolean(),
  sip_force_expires_value: nullable(
    Type.Integer({ minimum: lineLimits.shortestRegistration, maximum: lineLimits.longestRegistration }),
  ),
  sip_media_handling: oneOf(['default', 'bypass']),
  incoming_fax_mode: oneOf(['none', 'intercept', 'machine']),
  fax_emails: Recipients,
  incoming_fax_notify_by_email: Type.Boolean(),
  incoming_fax_notify_by_email_attach: Type.Boolean(),
  incoming_fax_notify_by_portal: Type.Boolean(),
  incoming_fax_mode_machine_sf: Type.Boolean(),
  incoming_fax_mode_machine_t38: Type.Boolean(),
  incoming_fax_mode_machine_t38_reinvite: Type.Boolean(),
  outgoing_fax_web_enabled: Type.Boolean(),
  outgoing_fax_email2fax: Type.Boolean(),
  outgoing_fax_machine: Type.Boolean(),
  outgoing_fax_machine_sf: Type.Boolean(),
  outgoing_fax_machine_t38: Type.Boolean(),
  outgoing_fax_machine_t38_reinvite: Type.Boolean(),
  outgoing_fax_machine_disable_ecm: Type.Boolean(),
};

const voicemail = {
  status: oneOf(['enabled', 'disabled']),
  timezone: Type.String({ format: 'time-zone' }),
  attach_audio: oneOf(['no', 'attachment', 'download_link', 'listen_link']),
};

const Wait = Type.Integer({ minimum: 0, maximum: lineLimits.voicemailWait, description: 'In seconds' });

const voicemailSettings = {
  ...voicemail,
  pickup_timeout: Wait,
  min_duration: Wait,
  emails: Recipients,
  phones: Type.Array(Dialed, { maxItems: lineLimits.recipients }),
  say_time: Type.Boolean(),
  say_caller_id: Type.Boolean(),
  say_duration: Type.Boolean(),
  skip_greeting: Type.Boolean(),
  skip_instructions: Type.Boolean(),
  skip_checkpin: Type.Boolean(),
  notify_by_email: Type.Boolean(),
  notify_by_sms: Type.Boolean(),
  delete_after_notify: Type.Boolean(),
  transcription: Type.Boolean(),
};

export const VoicemailChanges = partial({ ...voicemailSettings, pin: text(limits.voicemailPin) });
export type VoicemailChanges = Static<typeof VoicemailChanges>;

export const Voicemail = object({
  ...entity,
  ...voicemailSettings,
  phone_line_id: id(),
  pin: nullable(Type.String({ description: 'Null for a read-only user' })),
  last_texts: Type.Array(
    object({
      to: Type.String(),
      status: oneOf(textStatuses),
      reason: nullable(Type.String()),
      at: timestamp(),
    }),
    {
      description: 'What became of the latest SMS notice to each of `phones`, within 30 days',
    },
  ),
});

export const PhoneLine = object({
  ...entity,
  ...settings,
  ...laterSettings,
  ...e911,
  customer_id: id(),
  customer_name: Type.String(),
  customer_type: oneOf(['personal', 'business']),
  customer_status: oneOf(['enabled', 'disabled', 'suspended', 'pending'], {
    description: 'The line makes and takes calls only while this is `enabled`',
  }),
  name: nullable(
    Type.String({ description: "Its own, or else its extension's, user's or primary number's" }),
  ),
  extension: nullable(Type.String()),
  label: nullable(
    Type.String({
      description:
        'What to call it: its name, then its extension or else its number. Null if it has none of them',
      examples: ['Front Desk · 101'],
    }),
  ),
  state: oneOf(['registered', 'offline', 'live_call']),
  is_registered: Type.Boolean({ description: 'Whether a phone is online, in a call or not' }),
  last_registered: nullable(timestamp()),
  primary_number_id: nullable(id()),
  number: nullable(
    Type.String({ description: 'The primary number. Without one only colleagues reach the line' }),
  ),
  number_display: nullable(Type.String()),
  may_present_number: Type.Boolean({
    description: 'Whether it has a primary number that is proven, and so is shown',
  }),
  may_present_caller_id: Type.Boolean({ description: 'The same of `outbound_caller_id`' }),
  is_shared_mailbox: Type.Boolean(),
  e911_location: nullable(
    Type.String({ description: 'The location whose emergency number it shows, having no number of its own' }),
  ),
  emergency_number: nullable(
    Type.String({
      description: 'What 911 is shown: the primary number, or else another that is registered at its address',
    }),
  ),
  features: object(features, {
    description: 'What the line is allowed to do; `e911` is the same as `e911enabled`',
  }),
  unconfirmed_settings: Type.Array(oneOf(confirmedSettings), {
    description: 'Settings that were on before they could act, and stay inactive until staff confirm them',
  }),
  locked_settings: Type.Optional(
    Type.Array(oneOf(memberFeatures), {
      description: "The features whose settings the caller's user group may not change",
    }),
  ),
  cnam: nullable(Type.String({ description: "The primary number's caller name" })),
});

export const NewLine = object({
  primary_number_id: nullable({
    ...id(),
    description: 'Null for a seat that is reached by its extension alone',
  }),
  ...partial({
    ...settings,
    name: OwnName,
    ports: Type.Array(id(), { maxItems: 100, uniqueItems: true, description: 'The ids of available ports' }),
    features: partial(features),
    e911address_id: nullable(id()),
    voicemail: partial({ ...voicemail, pin: text(limits.voicemailPin) }),
  }).properties,
});
export type NewLine = Static<typeof NewLine>;

export const LineChanges = partial({
  name: OwnName,
  ...settings,
  ...laterSettings,
  features: partial(features),
  e911address_id: nullable(id()),
  cnam: nullable(text(limits.cnam)),
});
export type LineChanges = Static<typeof LineChanges>;

export const LineStatus = object({
  state: PhoneLine.properties.state,
  last_registered: nullable(timestamp()),
  last_registration: nullable(timestamp()),
  last_network_ip: nullable(Type.String()),
  last_network_port: nullable(Type.Integer()),
  last_network_proto: nullable(Type.String({ examples: ['udp'] })),
  user_agent: nullable(Type.String()),
  call: nullable(
    object(
      {
        id: id(),
        direction: oneOf(['inbound', 'outbound']),
        callstate: oneOf(['ringing', 'active']),
        created: timestamp(),
        cid_name: nullable(Type.String()),
        cid_num: nullable(Type.String()),
        dest: nullable(Type.String()),
      },
      { description: 'The live call, or the latest of several' },
    ),
  ),
});

export const SipCredentials = object({
  primary_server: Type.String(),
  port: Type.Integer(),
  user_id: Type.String(),
  password: Type.String(),
});
export type SipCredentials = Static<typeof SipCredentials>;

export const LineStats = totals(
  'total_lines',
  'total_registered',
  'total_live_call',
  'total_disabled',
  'total_voice_fax_lines',
  'total_voice_only_lines',
  'total_fax_only_lines',
  'total_sip_trunk_lines',
  'total_lacking_e911',
  'total_personal_lines',
);
