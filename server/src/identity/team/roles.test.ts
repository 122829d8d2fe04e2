import { shop } from '../../catalogue/testing/catalogue';
import { withMailbox } from '../../messages/testing/messages';
import { startTestServer } from '../../testing/testServer';
import { addTwoStepUser, colleague, passwordHash, turnOnTwoStep } from '../testing/people';

const server = await startTestServer();

test('Support is told no amount, by a list, an export, an embed, a trend or the audit log', async () => {
  const partner = await server.addPartner();
  const { plan, subscribe } = shop(partner);
  const { customer_id } = await subscribe({ plan_id: (await plan({ price: 987_654 })).id });
  await partner.add.line(customer_id);
  const support = await partner.signInAs({ role: 'support' });

  for (const url of [
    '/v2/customers',
    '/v2/customers?format=csv',
    '/v2/phone_lines?embed=customer',
    '/v2/dashboard/trends?days=7',
    '/v2/audit_log?limit=100',
  ]) {
    const tells = async (client) =>
      client
        .get(url)
        .then((answer) =>
          (Buffer.isBuffer(answer) ? String(answer) : JSON.stringify(answer)).includes('987654'),
        );
    expect({ url, owner: await tells(partner.staff), support: await tells(support) }).toEqual({
      url,
      owner: true,
      support: false,
    });
  }
  for (const query of ['sort=-balance', 'amount_owed=gt:0'])
    expect((await support.send('GET', `/v2/customers?${query}`)).status).toBe(403);
});

test('Billing is told no PIN, and nothing of messages', async () => {
  const { signInAs, staff, line, box, leave } = await withMailbox(server);
  await staff.get(`${box}/messages/${await leave()}/audio`);
  const billing = await signInAs({ role: 'billing' });
  expect((await billing.get(`/v2/phone_lines/${line.id}?embed=voicemail`)).voicemail.pin).toBeNull();
  expect((await billing.get('/v2/audit_log?resource=voicemail_messages')).total).toBe(0);
});

test('Support learns nothing of the team or its keys from the audit log', async () => {
  const { staff, signInAs } = await server.addPartner();
  await staff.post('/v2/partner/users', colleague());
  await staff.post('/v2/partner/api_keys', { name: 'CRM' });
  const seenBy = async (client) => (await client.get('/v2/audit_log?resource=in:users,api_keys')).total;
  expect(await seenBy(staff)).toBeGreaterThanOrEqual(2);
  expect(await seenBy(await signInAs({ role: 'support' }))).toBe(0);
});

test("Support cannot turn off a colleague's second step", async () => {
  const partner = await server.addPartner();
  const { email } = await addTwoStepUser(partner);
  const support = await partner.signInAs({ role: 'support' });
  expect((await support.send('POST', '/v2/two_step/reset', { email })).status).toBe(403);
});

test('a new role holds at once, and the last owner stays one', async () => {
  const { staff, signInAs } = await server.addPartner();
  const other = await signInAs();
  const setRole = async (client, role) =>
    staff.send('PUT', `/v2/partner/users/${(await client.get('/v2/me')).identity}`, { role });
  await setRole(other, 'billing');
  expect((await other.send('GET', '/v2/partner/users')).status).toBe(403);
  expect((await setRole(staff, 'support')).status).toBe(409);
  expect((await staff.send('POST', '/v2/partner/users', { ...colleague(true), role: 'owner' })).status).toBe(
    422,
  );
});

test('a key has a role, manages no access whatever that is, and ends at its expiry', async () => {
  const { staff, transact } = await server.addPartner();
  const expires_at = new Date(Date.now() + 60_000).toISOString();
  const keyOf = async (role) =>
    server.client((await staff.post('/v2/partner/api_keys', { name: role, role, expires_at })).key);
  const [owner, support] = [await keyOf('owner'), await keyOf('support')];
  const statuses = (url) =>
    Promise.all([owner, support].map(async (key) => (await key.send('GET', url)).status));
  expect([
    await statuses('/v2/customers'),
    await statuses('/v2/plans'),
    await statuses('/v2/partner/api_keys'),
  ]).toEqual([
    [200, 200],
    [200, 403],
    [403, 403],
  ]);

  await transact((tx) =>
    tx
      .updateTable('api_keys')
      .set({ expires_at: new Date(0) })
      .execute(),
  );
  expect(await statuses('/v2/customers')).toEqual([401, 401]);
});

test('where two-step sign-in is required, staff without it reach only its set-up', async () => {
  const partner = await server.addPartner();
  const required = { require_two_step: true };
  expect((await partner.staff.send('PUT', '/v2/partner/settings', required)).status).toBe(422);
  await (await addTwoStepUser(partner)).client.put('/v2/partner/settings', required);

  const member = await partner.signInAs({ password_hash: passwordHash });
  expect(await member.get('/v2/me')).toMatchObject({ owes_two_step: true, permissions: ['own_account'] });
  expect((await member.send('GET', '/v2/customers')).status).toBe(403);
  await turnOnTwoStep(member);
  const { id } = await member.post('/v2/customers', {
    first_name: 'A',
    last_name: 'B',
    email: 'ab@mail.example',
  });
  await (await partner.signInAs({ customer_id: id })).get('/v2/phone_lines');
});

test('nobody is offered a revert that they would be refused', async () => {
  const { staff, add, signInAs } = await server.addPartner();
  const support = await signInAs({ role: 'support' });
  const { id } = await add.customer();
  const line = await add.line(id);
  await staff.put(`/v2/phone_lines/${line.id}/voicemail`, { pin: '4821' });
  const offered = async (client, query) => (await client.get(`/v2/audit_log?${query}`)).data[0].revertible;
  const added = `resource_id=${id}&action=create`;
  expect([await offered(staff, added), await offered(support, added)]).toEqual([true, false]);
  expect(await offered(staff, 'resource=voicemail_boxes&action=update')).toBe(false);
});
