import { sql } from 'kysely';
import { refusal } from '../telnyx/testing/Account';
import { startTelnyxServer } from '../telnyx/testing/telnyxServer';

const server = await startTelnyxServer();
const path = '/v2/partner/carrier';

test('a key is checked, saved with a connection, and removed; other partners stay without a carrier', async () => {
  const [{ staff }, rival] = [await server.addPartner(), await server.addPartner()];
  const account = server.standIn.addAccount();
  const api_key = ` ${account.key}\n`;
  const { connections } = await staff.post(`${path}/check`, { api_key });
  expect(connections.map(({ name }) => name)).toEqual(['Main trunk', 'Old switch', 'Retired']);
  expect((await staff.get(path)).carrier).toBe('none');

  expect(await staff.put(path, { api_key, connection_id: connections[0].id })).toMatchObject({
    carrier: 'telnyx',
    account: { key_ending: account.key.slice(-4), connection_name: 'Main trunk' },
  });
  expect((await staff.send('GET', '/v2/number_inventory')).status).toBe(200);
  expect((await rival.staff.get(path)).account).toBeNull();
  expect((await rival.staff.send('POST', `${path}/check`, {})).status).toBe(422);

  await staff.delete(path);
  for (const client of [staff, rival.staff]) {
    expect((await client.send('GET', '/v2/number_inventory')).body.detail).toContain('not configured');
    expect((await client.send('POST', `${path}/sync`)).body.detail).toContain('not configured');
  }
});

test('what Telnyx does not accept is not saved', async () => {
  const { staff, account } = await server.connectedPartner();
  const before = await staff.get(path);
  const connection_id = account.connections[1].id;
  for (const [changes, errors] of [
    [{ api_key: 'KEY-that-nobody-was-given' }, { api_key: 'Telnyx does not accept this API key.' }],
    [{ api_key: 'KEY with a space inside' }, { api_key: expect.stringContaining('without spaces') }],
    [{ api_key: ' ' }, { api_key: 'Enter an API key.' }],
    [{ connection_id: '42' }, { connection_id: expect.stringContaining('no such connection') }],
    [{ connection_id: account.connections[2].id }, { connection_id: expect.stringContaining('turned off') }],
  ]) {
    const { status, body } = await staff.send('PUT', path, { connection_id, ...changes });
    expect([status, body.errors]).toEqual([422, errors]);
  }
  expect(await staff.get(path)).toEqual(before);
});

test('another connection, or another key, holds from the next call', async () => {
  const { staff, account, forSale, buy } = await server.connectedPartner();
  await buy(forSale[0]);
  await staff.put(path, { connection_id: account.connections[1].id });
  await buy(forSale[1]);
  expect(account.orders[1].connection_id).toBe(account.connections[1].id);

  const other = server.standIn.addAccount();
  other.forSale = [forSale[2]];
  await staff.put(path, { api_key: other.key, connection_id: other.connections[0].id });
  await buy(forSale[2]);
  expect([account.orders.length, other.orders.length]).toEqual([2, 1]);
});

test('the key is in no table and no answer, even when Telnyx quotes it', async () => {
  const { staff, account, forSale, buy } = await server.connectedPartner();
  const quote = () => refusal(403, '10010', `${account.key} is not allowed`);
  account.interfere('POST /number_orders', quote);
  const answers = [(await buy(forSale[0])).body];
  await buy(forSale[1]);
  account.interfere(`GET /number_orders/${account.orders[0].id}`, quote);
  await server.runJobs();

  answers.push(await staff.get(path), await staff.get('/v2/audit_log'));
  answers.push(String(await staff.get('/v2/audit_log?format=csv')));
  const { rows } = await everyRow();
  const everything = JSON.stringify([answers, rows]);
  expect(everything).toContain('[hidden] is not allowed');
  expect(everything).not.toContain(account.key);
  const { data } = await staff.get('/v2/audit_log?resource=carrier_accounts');
  expect(data).toMatchObject([{ action: 'create', after: { api_key: '[hidden]' } }]);
});

test('a key that can no longer be decrypted is asked for again', async () => {
  const { staff, partnerId, account } = await server.connectedPartner();
  await sql`update carrier_accounts set api_key = 'sealed otherwise' where partner_id = ${partnerId}`.execute(
    server.database.owner,
  );
  expect((await staff.get(path)).account.key_ending).toBeNull();
  expect((await staff.send('GET', '/v2/number_inventory')).body.detail).toContain('must be entered again');

  await staff.put(path, { api_key: account.key, connection_id: account.connections[0].id });
  expect((await staff.get('/v2/number_inventory')).total).toBe(3);
});

test("one of the portal's API keys can sync, but not change the account", async () => {
  const { staff, account } = await server.connectedPartner();
  const script = server.client((await staff.post('/v2/partner/api_keys', { name: 'Script' })).key);
  const statuses = [
    await script.send('PUT', path, { connection_id: account.connections[1].id }),
    await script.send('DELETE', path),
    await script.send('POST', `${path}/sync`),
  ].map(({ status }) => status);
  expect(statuses).toEqual([403, 403, 202]);
});

async function everyRow() {
  const { owner } = server.database;
  const tables = await sql<{ name: string }>`
    select tablename as name from pg_tables where schemaname = 'public'`.execute(owner);
  const contents = tables.rows.map(({ name }) => sql`select t::text from ${sql.table(name)} t`);
  return sql`${sql.join(contents, sql` union all `)}`.execute(owner);
}

test('a connection without an outbound voice profile is refused', async () => {
  const { staff, account } = await server.connectedPartner();
  const connection = Object.assign(account.connections[1], { outbound_voice_profile_id: null });
  expect((await staff.send('PUT', path, { connection_id: connection.id })).body.errors).toEqual({
    connection_id: expect.stringContaining('outbound voice profile'),
  });
});

test("a connection with a login is the partner's own trunk, which follows its password", async () => {
  const { staff, account, partnerId } = await server.connectedPartner();
  const trunk = async () =>
    (await server.database.as(null)((tx) => server.services.trunks.of(tx, partnerId)))?.trunk;
  expect(await trunk()).toMatchObject({ host: '127.0.0.1', login: { password: account.login.password } });
  expect(JSON.stringify(await staff.get('/v2/audit_log'))).not.toContain(account.login.password);

  account.login.password = 'changed at Telnyx';
  await server.runSchedules();
  expect(await trunk()).toMatchObject({ login: { password: 'changed at Telnyx' } });
  await staff.put(path, { connection_id: account.connections[1].id });
  expect(await staff.get('/v2/partner/switch')).toMatchObject({ own_trunk: null });
});
