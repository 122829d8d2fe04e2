import { startTestServer } from '../../testing/testServer';

const server = await startTestServer();

async function makeKey(read_only = false) {
  const partner = await server.addPartner();
  const { id, key } = await partner.staff.post('/v2/partner/api_keys', { name: 'Billing', read_only });
  const revoke = () => partner.staff.delete(`/v2/partner/api_keys/${id}`);
  return { ...partner, id, key, revoke, script: server.client(key) };
}

test('a key is neither stored nor shown again, and its use is noted', async () => {
  const { staff, script, key, transact } = await makeKey();
  const listed = async () => (await staff.get('/v2/partner/api_keys')).data[0];
  expect(await listed()).toMatchObject({
    last_used_at: null,
    ending: key.slice(-4),
    created_by: 'Sam Staff',
  });

  expect(await script.get('/v2/me')).toMatchObject({
    api_key: true,
    first_name: 'Billing',
    entity: 'reseller',
  });
  expect((await listed()).last_used_at).toEqual(expect.any(String));
  const stored = await transact((tx) => tx.selectFrom('api_keys').selectAll().execute());
  expect(JSON.stringify([stored, await listed(), await staff.get('/v2/audit_log')])).not.toContain(key);
});

test('its changes are audited under its name, also once it is revoked', async () => {
  const { staff, script, revoke } = await makeKey();
  await script.post('/v2/customers', { first_name: 'Ada', last_name: 'King', email: 'ada@key.example' });
  await revoke();

  expect((await script.send('GET', '/v2/customers')).status).toBe(401);
  expect((await staff.get('/v2/audit_log?resource=customers')).data[0].user_name).toBe('Billing (API key)');
});

test("a read-only key reads its own partner's rows, through signed addresses that end with it", async () => {
  await (await server.addPartner()).add.customer();
  const { script, add, revoke } = await makeKey(true);
  await add.customer();
  expect((await script.get('/v2/customers')).total).toBe(1);
  expect((await script.send('PUT', '/v2/partner/settings', { initials: 'X' })).status).toBe(403);

  const { url } = await script.post('/v2/links', { path: '/v2/customers?format=csv' });
  expect((await server.client().send('GET', url)).status).toBe(200);
  await revoke();
  expect((await server.client().send('GET', url)).status).toBe(401);
});

test('a key manages no access', async () => {
  const { script, id } = await makeKey();
  const { paths } = (await server.app.inject('/openapi.json')).json();
  const guarded = Object.keys(paths).filter((path) =>
    /partner\/(users|api_keys)|two_step|ext\/user|logout/.test(path),
  );
  const statuses = new Set();
  for (const path of guarded) {
    for (const verb of Object.keys(paths[path]))
      statuses.add((await script.send(verb.toUpperCase(), path.replace(/\{\w+\}/, id))).status);
  }
  expect([...statuses]).toEqual([403]);
  expect((await script.send('PUT', '/v2/partner/settings', { login_host: 'a.example' })).status).toBe(403);
});
