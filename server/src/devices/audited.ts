import { formatMac } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import { untracked, audited, nameFrom, searchIn } from '../audit/audited';
import {
  choice,
  described,
  labels,
  membersOf,
  onOrOff,
  reference,
  seconds,
  time,
  type Field,
} from '../audit/fields';

/** The login of a port or a line, and what the switch notes of its registration. */
export const sipAccountFields = {
  sip_username: 'SIP username',
  sip_password: 'SIP password',
  registered_until: null,
  last_registered: null,
  last_network_ip: null,
  last_network_port: null,
  last_network_proto: null,
  user_agent: null,
};

const custom_settings = membersOf('Custom settings');
const keyKinds = { lamp: 'Lamp', park: 'Park', speed_dial: 'Speed dial', blank: 'Blank' };
const keys: Field = {
  ...described(
    'Keys',
    ({ type, extension_id, slot, number, label }, { say, nameOf }) => [
      say(Reflect.get(keyKinds, String(type))),
      extension_id ? nameOf('extensions', String(extension_id)) : (slot ?? number),
      label,
    ],
    Object.values(keyKinds),
  ),
  refersTo: (key) =>
    Object(key).extension_id ? [{ table: 'extensions', id: Object(key).extension_id }] : [],
};
const spell = (name: string): string => name.replace(/^\w{12}/, formatMac);

export const deviceRecords = [
  audited('devices', {
    kind: 'Devices',
    noun: 'device',
    name: nameFrom('mac'),
    spell,
    link: ({ id }) => ({ page: 'device', id }),
    search: searchIn('devices_summary'),
    fields: {
      status: choice('Status', { ...onOrOff, unassigned: 'Unassigned', deleted: 'Deleted' }),
      mac: { label: 'MAC address', show: (mac) => formatMac(String(mac)) },
      model_id: reference('Model', 'device_models'),
      byod: "Customer's own",
      auto_provision: 'Automatic provisioning',
      comment: 'Notes',
      e911address_id: reference('E-911 address', 'addresses'),
      labels,
      keys,
      custom_settings,
    },
  }),
  audited('ports', {
    kind: 'Device ports',
    noun: 'port',
    name: sql`(select mac from devices where id = (known ->> 'device_id')::uuid) || ' #' || (known ->> 'port_number')`,
    spell,
    link: ({ device_id }) => ({ page: 'device', id: device_id }),
    search: sql`select ports.id, search from ports join devices_summary on devices_summary.id = device_id`,
    fields: {
      status: choice('Status', { ...onOrOff, available: 'Available' }),
      phone_line_id: reference('Line', 'phone_lines'),
      device_id: reference('Device', 'devices'),
      port_number: null,
      sip_transport: 'Transport',
      audio_encryption: null,
      sip_codecs: 'Codecs',
      sip_expires: seconds('Registration expires after'),
      custom_settings,
      ...sipAccountFields,
    },
  }),
  audited('device_orders', {
    kind: 'Device orders',
    noun: 'device order',
    name: nameFrom('reference'),
    link: ({ id }) => ({ page: 'device_orders', id }),
    search: searchIn('device_orders', 'reference'),
    fields: {
      status: choice('Status', { submitted: 'Submitted', received: 'Received', cancelled: 'Cancelled' }),
      reference: null,
      items: described('Items', ({ quantity, model }) => [`${quantity} ×`, model]),
      shipping_address: 'Shipping address',
      mailed_to: 'Sent to',
      macs: { label: 'MAC addresses', show: (mac) => formatMac(String(mac)) },
      closed_at: time('Closed'),
    },
  }),
  untracked('device_models', { noun: 'device model', name: nameFrom('name') }),
];
