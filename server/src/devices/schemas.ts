import { limits } from '@patchbay/shared-api/rules';
import { Type, type Static } from 'typebox';
import { totals } from '../core/list/schemas';
import { entity, id, Labels, nullable, object, oneOf, partial, timestamp } from '../core/schema';

const Codec = oneOf(['PCMU', 'PCMA', 'G729', 'ILBC', 'G722', 'OPUS']);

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
  status: oneOf(['unassigned', 'enabled', 'disabled', 'deleted']),
  customer_name: nullable(Type.String()),
  available_ports: Type.Integer(),
  labels: Labels,
});

export const Port = object({
  ...entity,
  ...registration,
  device_id: id(),
  port_number: Type.Integer(),
  status: oneOf(['available', 'enabled', 'disabled']),
  phone_line_id: nullable(id()),
  primary_number: nullable(object({ id: id(), number: Type.String(), number_display: Type.String() })),
  sip_transport: oneOf(['UDP', 'TCP', 'TLS']),
  sip_codec: Codec,
  sip_codecs: Type.Array(Codec, { description: 'In order of preference' }),
});

export const Macs = Type.Array(Type.String({ maxLength: limits.macList }), {
  minItems: 1,
  maxItems: 1000,
  description: 'Twelve hex digits each, in either case, with any of `:`, `-`, `.` or spaces between them',
});

export const NewDevices = object({ model_id: id(), macs: Macs, ...partial(settings).properties });
export type NewDevices = Static<typeof NewDevices>;

export const DeviceStats = totals(
  'total_devices',
  'total_active',
  'total_in_inventory',
  'total_byod_devices',
  'total_online',
  'problems',
);
