import { sql } from 'kysely';
import { defineResource } from '../core/list/resource';
import { Device, DeviceModel, Port, ProvisioningRequest } from './schemas';

/** True of a row of `ports` that is online. */
export const portIsRegistered = sql<boolean>`ports.registered_until is not null`;

export const deviceModels = defineResource({
  name: 'DeviceModel',
  noun: 'device model',
  schema: DeviceModel,
  source: (tx) =>
    tx
      .selectFrom('device_models')
      .selectAll()
      .select(sql<string>`brand_name || ' ' || model_name`.as('label')),
  searchable: true,
  defaultSort: 'brand_name,model_name',
});

export const devices = defineResource({
  name: 'Device',
  noun: 'device',
  schema: Device,
  source: (tx) =>
    tx
      .selectFrom('devices_facts as devices')
      .selectAll()
      .select((eb) => {
        const own = eb.selectFrom('ports').whereRef('device_id', '=', 'devices.id');
        const latest = own
          .where('last_registered', 'is not', null)
          .orderBy('last_registered', 'desc')
          .limit(1);
        return [
          own
            .select(sql`line_label(phone_line_id)`.as('label'))
            .where('phone_line_id', 'is not', null)
            .orderBy('port_number')
            .limit(1)
            .as('line_label'),
          latest.select('last_registered').as('last_registered'),
          latest.select('last_network_ip').as('last_network_ip'),
          own
            .select(sql`count(*)::int`.as('count'))
            .where('ports.status', '=', 'available')
            .as('available_ports'),
        ];
      }),
  searchable: true,
  hidden: { field: 'status', value: 'deleted' },
  summary: {
    of: 'devices',
    tallied: ['status', 'byod', 'is_registered'],
    fields: ['created_at', 'mac', 'comment', 'brand_name', 'model_name', 'total_ports', 'customer_name'],
  },
  customerField: 'customer_id',
  embeds: {
    model: { resource: 'DeviceModel', one: 'model_id' },
    ports: { resource: 'Port', many: 'device_id', sort: 'port_number' },
    customer: { resource: 'Customer', one: 'customer_id' },
  },
});

export const ports = defineResource({
  name: 'Port',
  noun: 'port',
  schema: Port,
  source: (tx) =>
    tx
      .selectFrom('ports')
      .selectAll()
      .select((eb) => [
        portIsRegistered.as('is_registered'),
        sql`line_label(phone_line_id)`.as('line_label'),
        sql`sip_codecs[1]`.as('sip_codec'),
        eb
          .selectFrom('phone_numbers as numbers')
          .select(
            sql`json_build_object('id', numbers.id, 'number', number, 'number_display', number_display)`.as(
              'json',
            ),
          )
          .whereRef('numbers.phone_line_id', '=', 'ports.phone_line_id')
          .where('usage', '=', 'primary_number')
          .as('primary_number'),
      ]),
  defaultSort: 'port_number',
  embeds: {
    device: { resource: 'Device', one: 'device_id' },
    phone_line: { resource: 'PhoneLine', one: 'phone_line_id' },
  },
});

export const provisioningLog = defineResource({
  name: 'ProvisioningRequest',
  noun: 'provisioning request',
  schema: ProvisioningRequest,
  source: (tx) => tx.selectFrom('provisioning_log').selectAll(),
});
