import { limits, sipExpires, transports, type Settings, type SettingValue } from '@patchbay/shared-api/rules';
import { Type, type Static } from 'typebox';
import { totals } from '../core/list/schemas';
import { entity, id, idPattern, Labels, nullable, object, oneOf, partial, timestamp } from '../core/schema';

const Codec = oneOf(['PCMU', 'PCMA', 'G729', 'ILBC', 'G722', 'OPUS']);

const Overrides = Type.Unsafe<Settings>({
  type: 'object',
  additionalProperties: { anyOf: [{ type: ['string', 'boolean'] }, Type.Array(Type.String())] },
  description: 'The SIP settings that differ from those of the model, or for a port from those of its device',
});

/** Which keys and values fit depends on the model, so `changeOverrides` is what checks them. */
const SettingChanges = nullable(
  Type.Unsafe<Record<string, SettingValue | null>>({
    type: 'object',
    additionalProperties: true,
    maxProperties: 100,
    description: 'SIP settings by key. Null clears one override, or all of them',
  }),
);
export type SettingChanges = Static<typeof SettingChanges>;

const model = {
  brand_name: Type.String(),
  model_name: Type.String(),
  total_ports: Type.Integer({ description: 'SIP accounts, or for an adapter its analogue ports' }),
};

const registration = {
  is_registered: Type.Boolean({ description: 'Online now' }),
  last_registered: nullable(timestamp()),
  last_network_ip: nullable(Type.String()),
};

const settings = {
  auto_provision: Type.Boolean(),
  byod: Type.Boolean({ description: "The customer's own device" }),
  comment: nullable(
    Type.String({ maxLength: limits.deviceComment, description: 'A note that only staff see' }),
  ),
  customer_id: nullable(id()),
};

const e911address_id = nullable(
  Type.String({
    format: 'uuid',
    description:
      "Which of its customer's addresses it stands at. Responders go by the number's address, not this",
  }),
);

export const DeviceModel = object({
  ...entity,
  ...model,
  label: Type.String({ description: 'The brand and the model' }),
  codecs: Type.Array(Codec),
});

export const Device = object({
  ...entity,
  ...model,
  ...settings,
  ...registration,
  model_id: id(),
  mac: Type.String({ description: 'Twelve hex digits in upper case' }),
  line_label: nullable(Type.String({ description: 'Of the line on its first port that has one' })),
  status: oneOf(['unassigned', 'enabled', 'disabled', 'deleted']),
  customer_name: nullable(Type.String()),
  e911address_id,
  available_ports: Type.Integer(),
  labels: Labels,
  custom_settings: Overrides,
});

const portSettings = {
  status: oneOf(['available', 'enabled', 'disabled']),
  phone_line_id: nullable(id()),
  sip_transport: oneOf(transports),
  sip_codec: Codec,
  sip_codecs: Type.Array(Codec, { minItems: 1, uniqueItems: true, description: 'In order of preference' }),
  sip_expires: Type.Integer({ minimum: sipExpires.min, maximum: sipExpires.max, description: 'In seconds' }),
};

export const Port = object({
  ...entity,
  ...registration,
  device_id: id(),
  port_number: Type.Integer(),
  ...portSettings,
  line_label: nullable(Type.String()),
  primary_number: nullable(object({ id: id(), number: Type.String(), number_display: Type.String() })),
  user_agent: nullable(Type.String({ description: 'What the device called itself when it last registered' })),
  custom_settings: Overrides,
});

export const ProvisioningRequest = object({
  ...entity,
  device_id: id(),
  file: nullable(Type.String()),
  served: Type.Boolean({ description: 'Phones also ask for files that they can do without' }),
  ip_address: Type.String(),
  user_agent: nullable(Type.String()),
});

export const Macs = Type.Array(Type.String({ maxLength: limits.macList }), {
  minItems: 1,
  maxItems: 1000,
  description: 'Twelve hex digits each, in either case, with any of `:`, `-`, `.` or spaces between them',
});

export const NewDevices = object({ model_id: id(), macs: Macs, ...partial(settings).properties });
export type NewDevices = Static<typeof NewDevices>;

export const DeviceChanges = partial({
  ...settings,
  customer_id: nullable(
    Type.String({
      pattern: `^remove$|${idPattern.source}`,
      description: 'Null or `remove` returns the device to inventory. Any change of hands resets its ports',
    }),
  ),
  status: oneOf(['unassigned', 'enabled', 'disabled']),
  e911address_id,
  labels: Labels,
  custom_settings: SettingChanges,
});
export type DeviceChanges = Static<typeof DeviceChanges>;

export const PortChanges = partial({ ...portSettings, custom_settings: SettingChanges });
export type PortChanges = Static<typeof PortChanges>;

export const Replacement = partial({
  mac: Type.String({
    maxLength: limits.macList,
    description: 'The MAC of a device that is new to the portal',
  }),
  model_id: Type.String({ format: 'uuid', description: "Its model, if that is not the old device's" }),
  replacement_id: Type.String({
    format: 'uuid',
    description: 'In place of those two, a device in inventory',
  }),
});
export type Replacement = Static<typeof Replacement>;

export const CommandName = oneOf(['reboot', 'resync']);

export const Credentials = object({ username: Type.String(), password: Type.String() });

export const DeviceStats = totals(
  'total_devices',
  'total_active',
  'total_in_inventory',
  'total_byod_devices',
  'total_online',
  'problems',
);
