import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { callEvents } from '../calls/testing/calls';
import { env, operatorToken, reseller } from '../numbers/proof/testing/resellers';
import { silentLog } from '../testing/database';
import { startTestServer } from '../testing/testServer';
import { SwitchWatcher } from './SwitchWatcher';
import { switchToken } from './testing/phones';
import { caughtUp } from './testing/snapshots';

const server = await startTestServer({ env });
const operator = server.client(operatorToken);
const west = server.client(switchToken);
const inAnHour = new Date(Date.now() + 3_600_000).toISOString();

let switchesMade = 0;
const home = ({ partnerId }, changes: object) =>
  operator.put(`/operator/v1/partners/${partnerId}/home`, changes);

/** A reseller on the default switch and one on a new switch, each with a line. */
async function apart() {
  const name = `east-${++switchesMade}`;
  const { token } = await operator.put(`/operator/v1/switches/${name}`, { sip_server: 'east.example:5080' });
  const [ours, theirs] = [
    await reseller(server, await server.addPartner()),
    await reseller(server, await server.addPartner()),
  ];
  await home(theirs, { switch: name });
  return { name, east: server.client(token), ours, theirs, own: await ours.line(), far: await theirs.line() };
}

test("a switch is given only its own resellers' accounts and documents, and their phones its address", async () => {
  const { east, theirs, own, far } = await apart();
  expect((await east.get('/switch/v1/accounts')).accounts).toMatchObject([{ username: far.username }]);
  expect(JSON.stringify(await west.get('/switch/v1/accounts'))).not.toContain(far.username);
  const [ofEast, ofWest] = [await caughtUp(east), await caughtUp(west)];
  expect([ofEast.line(far.id)?.id, ofEast.line(own.id), ofWest.line(far.id)]).toEqual([
    far.id,
    undefined,
    undefined,
  ]);
  expect(await theirs.staff.get(`${far.url}/sip_credentials`)).toMatchObject({
    primary_server: 'east.example',
    port: 5080,
  });
});

test("one switch's registrations and restart leave another's phones and calls alone", async () => {
  const { east, own, far } = await apart();
  const seen = [own, far].map(({ username }) => ({ username, ip: '203.0.113.7', expires_at: inAnHour }));
  await east.put('/switch/v1/registrations', seen);
  expect([(await own.read()).state, (await far.read()).state]).toEqual(['offline', 'registered']);

  await east.post('/switch/v1/events', callEvents({ to: far.number }).slice(0, 1));
  await west.put('/switch/v1/registrations', []);
  await west.post('/switch/v1/events', [
    { id: randomUUID(), type: 'switch.started', at: new Date(Date.now() + 1000).toISOString() },
  ]);
  expect(await far.read()).toMatchObject({ is_registered: true, state: 'live_call' });
});

test('a call between switches goes through the carrier, and each side is logged once', async () => {
  const { east, ours, theirs, own, far } = await apart();
  expect(await own.dial(far.number)).toMatchObject({ reason: 'outbound', targets: [{ number: far.number }] });
  await west.post(
    '/switch/v1/events',
    callEvents({ endpoint: own.username, from: own.number, to: far.number }),
  );
  await east.post('/switch/v1/events', callEvents({ from: own.number, to: far.number }));
  expect((await ours.staff.get('/v2/cdr')).data).toMatchObject([{ direction: 'outbound' }]);
  expect((await theirs.staff.get('/v2/cdr')).data).toMatchObject([{ direction: 'inbound' }]);
});

test("a switch can neither open, change nor charge another's line", async () => {
  const { east, ours, own } = await apart();
  expect((await east.send('POST', '/switch/v1/mailbox/open', { line_id: own.id, pin: '1' })).status).toBe(
    404,
  );
  expect((await east.send('POST', '/switch/v1/forwarding', { line_id: own.id, to: null })).status).toBe(404);
  const asked = { call_id: 'new', endpoint: own.username, from: '', to: '2125550100' };
  expect((await east.post('/switch/v1/route', asked)).steps).toMatchObject([{ reason: 'unknown_account' }]);

  const at = new Date().toISOString();
  const { unusable } = await east.post('/switch/v1/events', [
    ...callEvents({ endpoint: own.username, from: own.number, to: '+442079460123' }),
    { id: 'forward', type: 'forwarding.changed', at, line_id: own.id, destination: null },
    { id: 'cap', type: 'international.capped', at, customer_id: ours.customer.id, minutes: 1 },
  ]);
  expect(unusable).toMatchObject([{ id: 'forward' }, { id: 'cap' }]);
  expect((await ours.staff.get('/v2/cdr')).total).toBe(0);
});

test('a reseller that moves leaves its old switch, which can still report the calls that it had', async () => {
  const { name, east, ours, own } = await apart();
  const [ofEast, ofWest] = [await caughtUp(east), await caughtUp(west)];
  const earlier = callEvents({ to: own.number });
  await home(ours, { switch: name });

  expect((await caughtUp(east, ofEast)).line(own.id)).toBeDefined();
  expect(JSON.stringify([...(await caughtUp(west, ofWest)).documents])).not.toContain(ours.partnerId);
  await west.post('/switch/v1/events', [...earlier, ...callEvents({ to: own.number, at: inAnHour })]);
  expect((await ours.staff.get('/v2/cdr')).total).toBe(1);
});

test('a switch with resellers stays, and a new token ends the old one', async () => {
  const { name, east, theirs } = await apart();
  const path = `/operator/v1/switches/${name}`;
  expect((await operator.send('DELETE', path)).status).toBe(409);
  await operator.put(path, { sip_server: 'east.example' });
  expect((await east.send('GET', '/switch/v1/accounts')).status).toBe(401);
  await home(theirs, { switch: 'default' });
  await operator.delete(path);
  expect(
    (await operator.send('PUT', `/operator/v1/partners/${theirs.partnerId}/home`, { switch: name })).status,
  ).toBe(404);
});

test("a reseller's own trunk reaches its claims and nobody else's numbers, and its password reaches only the switch", async () => {
  const { ours, own } = await apart();
  const claimant = await reseller(server, await server.addPartner());
  const claim = await claimant.line(await claimant.imported());
  await home(claimant, { trunk: 'sip:acme:hush@sip.carrier.example', trunk_sources: ['192.0.2.0/24'] });
  expect((await caughtUp(west)).documents.get(claimant.partnerId)).toMatchObject({
    trunk: {
      login: { username: 'acme', password: 'hush' },
      sources: ['sip.carrier.example', '192.0.2.0/24'],
    },
  });
  expect(JSON.stringify(await operator.get('/operator/v1/switches'))).not.toContain('hush');
  expect(await claimant.staff.get('/v2/partner/switch')).toMatchObject({ own_trunk: 'operator' });

  const reason = async (to: string, trunk_of?: string) =>
    (await west.post('/switch/v1/route', { call_id: 'new', endpoint: 'trunk', from: '', to, trunk_of }))
      .steps[0].reason;
  expect([
    await reason(claim.number, claimant.partnerId),
    await reason(claim.number),
    await reason(claim.number, ours.partnerId),
    await reason(own.number, claimant.partnerId),
  ]).toEqual(['ring', 'not_in_service', 'not_in_service', 'not_in_service']);
  await west.post(
    '/switch/v1/events',
    [claim, own].flatMap(({ number }) => callEvents({ to: number, trunk_of: claimant.partnerId })),
  );
  expect([(await claimant.staff.get('/v2/cdr')).total, (await ours.staff.get('/v2/cdr')).total]).toEqual([
    1, 0,
  ]);
});

describe('a switch that is behind or silent', () => {
  const watcher = (operatorEmail?: string) =>
    new SwitchWatcher({ ...server.services, config: { operatorEmail } }, silentLog);
  const twoMinutesAgo = sql`now() - interval '2 minutes'`;
  const { owner } = server.database;

  test('shows in the portal, and the operator is told once of each state', async () => {
    const { name, east, theirs, far } = await apart();
    const state = async () => {
      for (let round = 0; round < 2; round++) await watcher('operator@host.example').check();
      return (await theirs.staff.get('/v2/partner/switch')).state;
    };
    expect(await state()).toBe('never_seen');
    const snapshot = await caughtUp(east, await caughtUp(east));
    expect(await state()).toBe('ok');

    await far.set({ do_not_disturb: true });
    await sql`select publish_documents(); update routing_documents set published_at = ${twoMinutesAgo} where reseller_id = ${sql.lit(theirs.partnerId)}`.execute(
      owner,
    );
    expect(await state()).toBe('behind');
    await caughtUp(east, await caughtUp(east, snapshot));
    expect(await state()).toBe('ok');
    await owner
      .updateTable('switches')
      .set({ last_seen_at: twoMinutesAgo })
      .where('name', '=', name)
      .execute();
    expect(await state()).toBe('silent');

    const subjects = (await server.mailTo('operator@host.example')).map(({ subject }) => subject);
    expect(subjects).toEqual(['behind', 'back', 'silent'].map((word) => `The switch "${name}" is ${word}`));
  });

  test('is mailed to its resellers where the operator has given no address', async () => {
    const { name, ours, theirs } = await apart();
    await owner
      .updateTable('switches')
      .set({ last_seen_at: twoMinutesAgo })
      .where('name', '=', name)
      .execute();
    await watcher().check();
    expect([await theirs.mail(), await ours.mail()]).toMatchObject([
      [{ subject: expect.stringContaining('silent') }],
      [],
    ]);
  });
});
