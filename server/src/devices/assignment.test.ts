import { startTestServer } from '../testing/testServer';
import { unassignCustomerDevices } from './assignment';
import { accountExists, inService } from './testing/inService';

const server = await startTestServer();
type Scene = Awaited<ReturnType<typeof inService>>;

test.each<[string, string, (scene: Scene) => Promise<unknown>]>([
  ['`remove`', 'unassigned', ({ staff, url }) => staff.put(url, { customer_id: 'remove' })],
  ['null', 'unassigned', ({ staff, url }) => staff.put(url, { customer_id: null })],
  ['its status', 'unassigned', ({ staff, url }) => staff.put(url, { status: 'unassigned' })],
  [
    'a move',
    'enabled',
    async ({ staff, url, add }) => staff.put(url, { customer_id: (await add.customer()).id }),
  ],
  ['removal', 'deleted', ({ staff, url }) => staff.delete(url)],
  [
    "its customer's deletion",
    'unassigned',
    ({ transact, customer }) => transact((tx) => unassignCustomerDevices(tx, customer.id)),
  ],
])('a device that leaves its customer by %s has its ports reset and revoked', async (_, status, leave) => {
  const scene = await inService(server);
  const { staff, portUrl, read, reveal, device, customer } = scene;
  const tuned = {
    sip_transport: 'TLS',
    sip_codecs: ['G729'],
    sip_expires: 60,
    custom_settings: { dtmf_mode: 'info' },
  };
  await staff.put(portUrl(), tuned);
  const { username } = await reveal();

  await leave(scene);
  const after = await read();
  expect(after.status).toBe(status);
  expect(after.customer_id).not.toBe(customer.id);
  expect(after.ports[0]).toEqual({ ...device.ports[0], updated_at: expect.any(String) });
  expect(await accountExists(server, username)).toBe(false);
});

test("no credential of a phone's last customer reaches its next", async () => {
  const { staff, add, url, device, reveal } = await inService(server);
  const old = await reveal();
  await staff.put(url, { customer_id: null });
  await add.line((await add.customer()).id, { ports: [device.ports[0].id] });
  const { username, password } = await reveal();
  expect(username).not.toBe(old.username);
  expect(password).not.toBe(old.password);
});

test('naming the same customer again leaves the lines alone, and the other fields are saved', async () => {
  const { staff, url, customer } = await inService(server);
  const labels = [{ label: 'Lobby', color: '#4f46e5' }];
  const changes = { customer_id: customer.id, comment: 'Desk', byod: true, auto_provision: false, labels };
  expect(await staff.put(url, changes)).toMatchObject({ ...changes, available_ports: 1 });
  expect(await staff.put(url, { comment: null })).toMatchObject({ ...changes, comment: null });
});

test('a device in inventory cannot be enabled, nor a removed one changed', async () => {
  const { staff, add } = await server.addPartner();
  const url = `/v2/devices/${(await add.device()).id}`;
  expect((await staff.send('PUT', url, { status: 'enabled' })).body.errors).toEqual({
    status: 'Assign the device to a customer first.',
  });
  await staff.delete(url);
  const { status, body } = await staff.send('PUT', url, { comment: 'Back' });
  expect([status, body.detail]).toEqual([409, expect.stringMatching(/has been removed/)]);
});

test('a move that is refused for another field moves nothing', async () => {
  const { staff, add, url, read } = await inService(server);
  const before = await read();
  const changes = { customer_id: (await add.customer()).id, custom_settings: { ntp_server: 'a b' } };
  expect((await staff.send('PUT', url, changes)).status).toBe(422);
  expect(await read()).toEqual(before);
});

test('of two people who take one device from inventory, one wins and the other is told why', async () => {
  const { staff, add } = await server.addPartner();
  const { id } = await add.device();
  const customers = [await add.customer(), await add.customer()];
  const answers = await Promise.all(
    customers.map((customer) => staff.send('POST', `/v2/devices/${id}/assign`, { customer_id: customer.id })),
  );
  expect(answers.sort((a, b) => a.status - b.status)).toMatchObject([
    { status: 200, body: { status: 'enabled' } },
    { status: 409, body: { detail: expect.stringMatching(/belongs to another customer/) } },
  ]);
});

test('a line put on a port while its device is unassigned does not stay on it', async () => {
  const { staff, url, portUrl, lines, read } = await inService(server);
  const [activation] = await Promise.all([
    staff.send('PUT', portUrl(2), { phone_line_id: lines[0].id }),
    staff.put(url, { customer_id: null }),
  ]);
  expect([undefined, 'Assign the device to a customer first.']).toContain(activation.body.detail);
  expect(await read()).toMatchObject({ status: 'unassigned', available_ports: 2 });
});
