import { createHash } from 'node:crypto';
import { pinVerifier, Snapshot } from '@patchbay/shared-routing';
import { sql } from 'kysely';
import { env, reseller } from '../../numbers/proof/testing/resellers';
import { startTestServer } from '../../testing/testServer';
import { switchToken } from '../testing/phones';
import { caughtUp, nextDelta } from '../testing/snapshots';

const server = await startTestServer({ env });
const agent = server.client(switchToken);
const { staff, add, customer, line: addLine, transact } = await reseller(server, await server.addPartner());

test('it holds verifiers, and no password or PIN', async () => {
  const line = await addLine(undefined, { voicemail: { pin: '73914562' } });
  const { password } = await staff.get(`${line.url}/sip_credentials`);
  const meeting = { extension: '700', display_name: 'Board', pin1: '80412759' };
  const { id } = await staff.post(`/v2/customers/${customer.id}/conference_bridges`, meeting);

  const snapshot = await caughtUp(agent);
  expect(JSON.stringify([...snapshot.documents])).not.toMatch(
    new RegExp(`73914562|80412759|sealed|${password}`),
  );
  expect(snapshot.account(line.username)?.ha1).toBe(
    createHash('md5').update(`${line.username}:patchbay:${password}`).digest('hex'),
  );
  expect(snapshot.bridge(id)).toMatchObject({
    participant_pin: pinVerifier(switchToken, id, '80412759'),
    host_pin: null,
  });
});

test("a change sends its customer's document alone, and a registration or a note sends nothing", async () => {
  const line = await addLine();
  await add.line((await add.customer()).id);
  const snapshot = await caughtUp(agent);
  const expires_at = new Date(Date.now() + 60_000).toISOString();
  await agent.put('/switch/v1/registrations', [{ username: line.username, ip: '192.0.2.1', expires_at }]);
  await staff.put(`/v2/customers/${customer.id}`, { first_name: 'Grace' });
  expect((await nextDelta(agent, snapshot)).documents).toEqual([]);

  const waiting = agent.get(`/switch/v1/snapshot?since=${snapshot.version}`);
  await line.set({ do_not_disturb: true });
  expect(await waiting).toMatchObject({ starts_over: false, documents: [{ id: customer.id }] });
});

test('a database that has gone back in time sends everything again, and the switch routes meanwhile', async () => {
  const line = await addLine();
  await transact((tx) =>
    sql`insert into customers (first_name, last_name, email) select 'A', n, n || '@many.example' from generate_series(1, 250) as n`.execute(
      tx,
    ),
  );
  const snapshot = await caughtUp(agent);
  await sql`update switches set sent_version = 1`.execute(server.database.owner);
  await sql`delete from routing_documents where id = ${customer.id}`.execute(server.database.owner);

  // The first answer is lost.
  await nextDelta(agent, snapshot);
  const first = await nextDelta(agent, snapshot);
  expect(first).toMatchObject({ starts_over: true, is_complete: false });
  snapshot.apply(first);
  expect(snapshot.line(line.id)).toBeDefined();
  await caughtUp(agent, snapshot);
  expect(snapshot.documents).toEqual((await caughtUp(agent, new Snapshot())).documents);
  expect(snapshot.line(line.id)).toBeDefined();
});
