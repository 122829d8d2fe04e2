import { randomUUID } from 'node:crypto';
import { poBox } from '../testing/fixtures';
import { startTestServer } from '../testing/testServer';

const { staff, add, transact } = await (await startTestServer()).addPartner();
const [customer, neighbour] = [await add.customer(), await add.customer()];
const home = await add.address(customer.id);
const box = await add.address(customer.id, poBox);
const former = await add.address(customer.id);
await staff.delete(`/v2/customers/${customer.id}/addresses/${former.id}`);
const nextDoor = await add.address(neighbour.id);

const [ownDevice, theirDevice] = [await add.device(), await add.device()];
const ownLine = await add.line(customer.id, { ports: [ownDevice.ports[0].id] });
const theirLine = await add.line(neighbour.id, { ports: [theirDevice.ports[0].id] });
const valid = { primary_number_id: (await add.number()).id, ports: [(await add.device()).ports[0].id] };

async function numberWith(changes: object) {
  const { id } = await add.number();
  await transact((tx) => tx.updateTable('phone_numbers').set(changes).where('id', '=', id).execute());
  return id;
}

const disabledDevice = await add.device({ customer_id: customer.id });
await transact((tx) =>
  tx.updateTable('devices').set({ status: 'disabled' }).where('id', '=', disabledDevice.id).execute(),
);

const assigned = { outbound_caller_id_mode: 'assigned_number' };

describe.each([
  [
    'primary_number_id',
    [
      [undefined, 422, 'is required'],
      [randomUUID(), 422, 'No such phone number'],
      [await numberWith({ status: 'deleted' }), 422, 'No such phone number'],
      [ownLine.primary_number_id, 409, 'already the primary number'],
      [theirLine.primary_number_id, 409, 'another customer'],
      [await numberWith({ aging_until: '2099-04-15T12:00Z' }), 409, 'aging until 2099-04-15'],
      [await numberWith({ status: 'pending' }), 409, 'waiting for the carrier'],
      [await numberWith({ status: 'ported_out' }), 409, 'ported out'],
      [await numberWith({ type: 'external' }), 409, 'only as a caller id'],
    ],
  ],
  [
    'ports',
    [
      [[...valid.ports, randomUUID()], 422, 'No such port'],
      [[ownDevice.ports[0].id], 409, 'already has a line'],
      [[theirDevice.ports[1].id], 409, 'another customer'],
      [[disabledDevice.ports[0].id], 409, 'is disabled'],
    ],
  ],
  [
    'e911address_id',
    [
      [null, 422, 'Choose an address', { features: { e911: true } }],
      [home.id, 422, 'Enable E-911', { features: { e911: false } }],
      [box.id, 422, 'PO box'],
      [former.id, 422, "this customer's addresses"],
      [nextDoor.id, 422, "this customer's addresses"],
    ],
  ],
  [
    'call_paths',
    [
      [2, 422, 'Only a SIP trunk'],
      [21, 422, '20', { mode: 'sip_trunk' }],
    ],
  ],
  [
    'outbound_caller_id_mode',
    [['custom_number', 422, 'any_outbound_caller_id', { outbound_caller_id: '5125550199' }]],
  ],
  [
    'outbound_caller_id',
    [
      [null, 422, 'is required', assigned],
      ['reception', 422, 'a phone number', assigned],
      [theirLine.number, 422, "this customer's numbers", assigned],
      [ownLine.number, 422, 'take a number'],
    ],
  ],
])('%s', (field, rows) => {
  const cases = rows.map(([value, status, message, others]) => ({ value, status, message, others }));

  test.each(cases)(
    'is refused with "$message", and nothing changes',
    async ({ value, status, message, others }) => {
      const changesMade = async () => (await staff.get('/v2/audit_log?limit=1')).total;
      const before = await changesMade();
      const answer = await staff.send('POST', `/v2/customers/${customer.id}/phone_lines`, {
        ...valid,
        ...others,
        [field]: value,
      });
      expect([answer.status, answer.body.errors]).toEqual([
        status,
        { [field]: expect.stringContaining(message) },
      ]);
      expect(await changesMade()).toBe(before);
    },
  );
});
