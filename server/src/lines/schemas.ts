import { defaultFeatures, limits, maxCallPaths, type Feature } from '@patchbay/shared-api/rules';
import { Type, type Static, type TBoolean } from 'typebox';
import { totals } from '../core/list/schemas';
import { entity, id, nullable, object, oneOf, partial, text, timestamp } from '../core/schema';
import { e911, Spelling } from '../numbers/schemas';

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

const voicemail = {
  status: oneOf(['enabled', 'disabled']),
  timezone: Type.String({ format: 'time-zone' }),
  attach_audio: oneOf(['no', 'attachment', 'download_link', 'listen_link']),
};

export const Voicemail = object({
  ...entity,
  ...voicemail,
  phone_line_id: id(),
  pin: nullable(Type.String({ description: 'Null for a read-only user' })),
});

export const PhoneLine = object({
  ...entity,
  ...settings,
  ...e911,
  customer_id: id(),
  customer_name: Type.String(),
  status: oneOf(['enabled', 'disabled']),
  state: oneOf(['registered', 'offline']),
  last_registered: nullable(timestamp()),
  primary_number_id: nullable(id()),
  number: nullable(Type.String({ description: 'The primary number. Without one the line only calls out' })),
  number_display: nullable(Type.String()),
  features: object(features, {
    description: 'What the line is allowed to do; `e911` is the same as `e911enabled`',
  }),
  do_not_disturb: Type.Boolean(),
  block_anonymous: Type.Boolean(),
  call_screen: Type.Boolean(),
  record_inbound: Type.Boolean(),
  record_outbound: Type.Boolean(),
  record_ondemand: Type.Boolean(),
  international_calling: Type.Boolean(),
});

export const NewLine = object({
  primary_number_id: id(),
  ...partial({
    ...settings,
    ports: Type.Array(id(), { maxItems: 100, uniqueItems: true, description: 'The ids of available ports' }),
    features: partial(features),
    e911address_id: nullable(id()),
    voicemail: partial({ ...voicemail, pin: text(limits.voicemailPin) }),
  }).properties,
});
export type NewLine = Static<typeof NewLine>;

export const LineStats = totals(
  'total_lines',
  'total_registered',
  'total_disabled',
  'total_voice_fax_lines',
  'total_voice_only_lines',
  'total_fax_only_lines',
  'total_sip_trunk_lines',
  'total_lacking_e911',
);
