// What staff do to customers, lines, numbers and devices, on whichever of them a run picks.
import type { Method } from '../client';
import { freshEmail, freshMac, street } from '../fixtures';
import type { TestPartner } from '../testServer';

type Call = [method: Method, url: string, body?: object];

/** With what is deleted, since a screen that is out of date still offers it. */
export function readWorld({ transact }: TestPartner) {
  return transact(async (tx) => {
    const all = (table: 'addresses' | 'phone_lines' | 'phone_numbers' | 'devices') =>
      tx.selectFrom(table).select(['id', 'customer_id']).orderBy('created_at').execute();
    return {
      customers: await tx.selectFrom('customers').select('id').orderBy('created_at').execute(),
      addresses: await all('addresses'),
      lines: await all('phone_lines'),
      numbers: await all('phone_numbers'),
      devices: await all('devices'),
      ports: await tx
        .selectFrom('ports')
        .select(['id', 'device_id'])
        .orderBy('created_at')
        .orderBy('port_number')
        .execute(),
    };
  });
}

/** `choices` are numbers that stand for one thing of each kind. */
export function pick(world: Awaited<ReturnType<typeof readWorld>>, choices: number[]) {
  const remaining = [...choices];
  const oneOf = <Thing>(things: Thing[]) => things[remaining.pop() % things.length] ?? ({} as Thing);
  const line = oneOf(world.lines);
  const address = oneOf(world.addresses);
  return {
    customer: oneOf(world.customers),
    number: oneOf(world.numbers),
    device: oneOf(world.devices),
    spare: oneOf(world.devices),
    port: oneOf(world.ports),
    line,
    address,
    linePath: `/v2/customers/${line.customer_id}/phone_lines/${line.id}`,
    addressPath: `/v2/customers/${address.customer_id}/addresses/${address.id}`,
  };
}

export const operations: Record<
  string,
  (picked: ReturnType<typeof pick>, partner: TestPartner) => Call | Promise<Call>
> = {
  addCustomer: () => [
    'POST',
    '/v2/customers',
    { first_name: 'Ada', last_name: 'Núñez', email: freshEmail(), portal_access: true },
  ],
  deleteCustomer: ({ customer }) => ['DELETE', `/v2/customers/${customer.id}`],
  addAddress: ({ customer }) => ['POST', `/v2/customers/${customer.id}/addresses`, street],
  makeDefault: ({ addressPath }) => ['PUT', addressPath, { default: true }],
  deleteAddress: ({ addressPath }) => ['DELETE', addressPath],
  addDevice: async (_, { add }) => [
    'POST',
    '/v2/devices',
    { model_id: (await add.model()).id, macs: [freshMac()] },
  ],
  assignDevice: ({ device, customer }) => [
    'POST',
    `/v2/devices/${device.id}/assign`,
    { customer_id: customer.id },
  ],
  unassignDevice: ({ device }) => ['PUT', `/v2/devices/${device.id}`, { customer_id: null }],
  replaceDevice: ({ device, spare }) => [
    'POST',
    `/v2/devices/${device.id}/replace`,
    { replacement_id: spare.id },
  ],
  deleteDevice: ({ device }) => ['DELETE', `/v2/devices/${device.id}`],
  linkPort: ({ port, line }) => [
    'PUT',
    `/v2/devices/${port.device_id}/ports/${port.id}`,
    { phone_line_id: line.id },
  ],
  buyNumber: async (_, { add }) => [
    'POST',
    '/v2/phone_numbers',
    { phone_number: await add.numberForSale('') },
  ],
  assignNumber: ({ number, customer }) => [
    'POST',
    `/v2/phone_numbers/${number.id}/assign`,
    { customer_id: customer.id },
  ],
  makePrimary: ({ number, line }) => [
    'POST',
    `/v2/phone_numbers/${number.id}/assign`,
    { customer_id: line.customer_id, phone_line_id: line.id, usage: 'primary_number' },
  ],
  makeVirtual: ({ number, line }) => [
    'POST',
    `/v2/phone_numbers/${number.id}/assign`,
    { customer_id: line.customer_id, phone_line_id: line.id, usage: 'virtual_number' },
  ],
  enableE911: ({ number, address }) => [
    'PUT',
    `/v2/phone_numbers/${number.id}`,
    { e911enabled: true, e911address_id: address.id },
  ],
  disconnectNumber: ({ number }) => ['POST', `/v2/phone_numbers/${number.id}/disconnect`],
  releaseNumber: ({ number }) => ['DELETE', `/v2/phone_numbers/${number.id}`],
  addLine: ({ customer, number, port }) => [
    'POST',
    `/v2/customers/${customer.id}/phone_lines`,
    { primary_number_id: number.id, ports: [port.id] },
  ],
  disableLine: ({ linePath }) => ['PUT', linePath, { status: 'disabled' }],
  enableLine: ({ linePath }) => ['PUT', linePath, { status: 'enabled' }],
  deleteLine: ({ linePath }) => ['DELETE', linePath],
};
