import { recordedCall } from '../calls/testing/calls';
import { freshEmail } from '../testing/fixtures';
import { startTestServer } from '../testing/testServer';
import { newBusinessUser, signInUser } from './testing/business';

const server = await startTestServer();
const partner = await server.addPartner();
const { staff, add } = partner;

async function business(profile = {}) {
  const customer = await add.customer(profile);
  const base = `/v2/customers/${customer.id}`;
  const line = await add.line(customer.id);
  const user = await staff.post(`${base}/users`, newBusinessUser(line.id));
  return { customer, base, line, user, client: await signInUser(server, partner, user) };
}

describe('a business user', () => {
  test('gets an extension in their name and a welcome mail, and is signed out when removed', async () => {
    const { base, user, client } = await business();
    expect(user).toMatchObject({ display_name: 'Bea Okafor', omit: false, state: 'offline' });
    expect(await server.mailTo(user.email)).toHaveLength(1);

    await staff.delete(`${base}/users/${user.id}`);
    expect((await client.send('GET', '/v2/me')).status).toBe(401);
    expect((await staff.get(`${base}/extensions`)).total).toBe(1);
  });

  test('is mailed only once the customer has portal access, and outlasts its loss', async () => {
    const { base, user } = await business({ portal_access: false });
    expect(await server.mailTo(user.email)).toHaveLength(0);
    await staff.put(base, { portal_access: true });
    expect(await server.mailTo(user.email)).toHaveLength(1);
    await staff.put(base, { portal_access: false });
    expect((await staff.get(`${base}/users`)).total).toBe(1);
  });

  test('takes their extension to a new line, and is signed out by a new address', async () => {
    const { customer, base, user, client } = await business();
    const { id } = await add.line(customer.id);
    const moved = await staff.put(`${base}/users/${user.id}`, { phone_line_id: id, last_name: 'Ruiz' });
    expect(moved).toMatchObject({ extension: user.extension, display_name: 'Bea Ruiz' });
    expect((await client.get('/v2/phone_lines')).data).toMatchObject([{ id }]);

    await staff.put(`${base}/users/${user.id}`, { email: freshEmail() });
    expect((await client.send('GET', '/v2/me')).status).toBe(401);
  });

  test('sees no line once theirs is deleted', async () => {
    const { customer, base, line, client } = await business();
    await add.line(customer.id);
    await staff.delete(`${base}/phone_lines/${line.id}`);
    expect((await client.get('/v2/phone_lines')).total).toBe(0);
  });

  test('is refused whole when the line, extension or address is taken', async () => {
    const { customer, base, line, user } = await business();
    const free = newBusinessUser((await add.line(customer.id)).id);
    for (const taken of [
      { phone_line_id: line.id },
      { extension: user.extension },
      { email: customer.email },
    ]) {
      const { status, body } = await staff.send('POST', `${base}/users`, { ...free, ...taken });
      expect([status, Object.keys(body.errors)]).toEqual([409, Object.keys(taken)]);
    }
    expect((await staff.get(`${base}/users`)).total).toBe(1);
  });
});

describe('a user group', () => {
  test("presets only a new member's line", async () => {
    const { base, line, user } = await business();
    const group = await staff.post(`${base}/user_groups`, {
      name: 'Sales',
      default_features: { follow_me: false },
      member_ids: [user.id],
    });
    await staff.put(`${base}/user_groups/${group.id}`, {
      default_features: { speed_dial: false },
      member_ids: [user.id],
    });
    expect((await staff.get(`/v2/phone_lines/${line.id}`)).features).toMatchObject({
      follow_me: false,
      speed_dial: true,
    });
  });

  test('locks a setting for its members, and not for the administrator', async () => {
    const { customer, base, line, user, client } = await business();
    const group = await staff.post(`${base}/user_groups`, {
      name: 'Sales',
      locked_settings: ['call_recording'],
      member_ids: [user.id],
    });
    const administrator = await partner.signInAs({ customer_id: customer.id });
    const record = async (who: typeof client) =>
      (await who.send('PUT', `${base}/phone_lines/${line.id}`, { record_inbound: true })).status;

    expect((await client.get(`/v2/phone_lines/${line.id}`)).locked_settings).toEqual(['call_recording']);
    expect([await record(client), await record(administrator)]).toEqual([403, 200]);
    await staff.delete(`${base}/user_groups/${group.id}`);
    expect(await record(client)).toBe(200);
  });
});

test('groups and locations count their own calls and extensions', async () => {
  const { base, line, user } = await business();
  await recordedCall(partner, line);
  const [extension] = (await staff.get(`${base}/extensions`)).data;
  await staff.post(`${base}/user_groups`, { name: 'A', member_ids: [user.id] });
  await staff.post(`${base}/user_groups`, { name: 'B' });
  await staff.post(`${base}/locations`, { name: 'A', timezone: 'UTC', extension_ids: [extension.id] });
  await staff.post(`${base}/locations`, { name: 'B', timezone: 'UTC' });

  for (const kind of ['user_groups', 'locations'])
    expect((await staff.get(`${base}/${kind}/report`)).data).toMatchObject([
      { calls: 1 },
      { calls: 0, minutes: 0 },
    ]);
  expect(await staff.get(`${base}/locations/stats`)).toEqual({
    total_locations: 2,
    total_assigned: 1,
    total_unassigned: 0,
  });
});
