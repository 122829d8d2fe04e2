import { gzipSync } from 'node:zlib';
import { markOf } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import { samplePortal } from '../../portal/testing/samplePortal';
import { buildOf } from '../testing/sampleBuilds';

const portal = await samplePortal();
const { operator, versions } = portal;
const name = 'mf-devices';
const routes = [['List', 'staff', '/devices/:id']];
const publish = (version: string, more = {}, built = {}) =>
  portal.publish(
    buildOf(name, { version, routes, code: "throw Error('No invoice for ' + name)", ...built }),
    more,
  );

async function reseller() {
  const { staff, signInAs, partnerId } = await portal.addPartner();
  return { partnerId, users: [staff, await signInAs({ role: 'read_only' }), await signInAs({})] };
}
const [ours, theirs] = [await reseller(), await reseller()];

async function failFor(users, more = {}) {
  for (const user of users)
    await user.post('/v2/remote_failures', {
      name,
      version: '2.0.0',
      kind: 'render',
      message: 'No',
      ...more,
    });
}
const everyone = [...ours.users, ...theirs.users];
const lastLogged = async () => (await operator.get('/operator/v1/remote_log')).data[0];

beforeEach(async () => {
  await publish('1.0.0');
  await publish('2.0.0');
});

test("failures are grouped by their place, and keep nothing of a customer's", async () => {
  const frames = [
    { file: 'List.js', line: 1, column: 7 },
    { file: 'Grace Hopper', line: 1, column: 1 },
  ];
  const [first, second] = ours.users;
  await failFor([first, first], { frames, message: 'No invoice for Grace Hopper', route: '/devices/:id' });
  await failFor([second], { frames, message: 'No invoice for ada@mail.example', route: '/devices/42' });
  await failFor([second], { kind: 'promise' });

  expect((await operator.get(`/operator/v1/remotes/${name}/errors`)).data).toMatchObject([
    { kind: 'promise', users: 1 },
    { kind: 'render', users: 2, message: 'No invoice for …', routes: ['/devices/:id'], frames: [frames[0]] },
  ]);
  expect((await operator.get('/operator/v1/remotes')).data[0]).toMatchObject({
    users: 2,
    render_failures: 2,
    other_failures: 1,
  });
  const { rows } = await sql`select * from remote_failures`.execute(portal.database.owner);
  expect(JSON.stringify(rows)).not.toMatch(/Grace|ada@|devices\/42/);
});

test("source maps go to the remote's team, and to no browser", async () => {
  const maps = { 'List.js': gzipSync('{"sources": []}').toString('base64') };
  await publish('3.0.0', { maps: { ...maps, 'other.js': '' } });
  expect(await operator.get(`/operator/v1/remotes/${name}/source_maps?version=3.0.0`)).toEqual({ maps });
  for (const file of ['List.js.map', 'List.js.map.gz'])
    expect((await portal.get(`/remotes/${name}/3.0.0/${file}`)).statusCode).toBe(404);
  expect(
    await (
      await portal.addPartner()
    ).transact((tx) => tx.selectFrom('remote_source_maps').selectAll().execute()),
  ).toEqual([]);
});

test("one reseller's users withdraw a release for themselves, and with another's for everyone", async () => {
  await failFor(ours.users);
  expect(await portal.registry()).toMatchObject([
    { version: '2.0.0', withdrawn_for: [markOf(ours.partnerId)] },
  ]);
  expect((await lastLogged()).detail).toContain(`${ours.partnerId} alone: 2.0.0 failed for 3 of 3 users`);

  expect((await publish('3.0.0', { percent: 10 })).body.detail).toContain('has been withdrawn');

  await theirs.users[0].post('/v2/remote_uses', { name, version: '1.0.0' });
  await failFor(theirs.users.slice(0, 2));
  expect(await versions()).toEqual(['1.0.0']);
  expect(await lastLogged()).toMatchObject({
    action: 'rollback',
    operator: 'automatic',
    detail: '2.0.0 → 1.0.0: 2.0.0 failed for 5 of 5 users, and 1.0.0 for 0 of 1',
  });
});

test.each([
  [
    'one user, however often',
    async () => {
      for (let line = 1; line < 30; line++)
        await failFor([ours.users[0]], { frames: [{ file: 'List.js', line, column: 1 }] });
      expect((await operator.get(`/operator/v1/remotes/${name}/errors`)).data).toHaveLength(20);
    },
  ],
  ['an outage', () => failFor(everyone, { during_outage: true })],
  [
    'failures that the last release had too',
    () => failFor(everyone, { version: '1.0.0' }).then(() => failFor(everyone)),
  ],
  [
    'failures after its first day',
    async () => {
      await sql`update remotes set watched_since = now() - interval '25 hours'`.execute(
        portal.database.owner,
      );
      await failFor(everyone);
    },
  ],
])('a release is not withdrawn by %s', async (_, happen) => {
  await happen();
  expect(await versions()).toEqual(['2.0.0 > 1.0.0']);
  expect((await portal.registry())[0]).not.toHaveProperty('withdrawn_for');
});

test('a canary stays on trial, and the release that it gives way to is not', async () => {
  await publish('3.0.0', { percent: 10 });
  await sql`update remotes set watched_since = now() - interval '9 days'`.execute(portal.database.owner);
  await failFor(everyone, { version: '3.0.0' });
  await failFor(everyone);
  expect(await versions()).toEqual(['2.0.0 > 1.0.0']);
});

test('a release that is published again starts a new trial', async () => {
  await failFor(everyone.slice(0, 5));
  await publish('2.0.0');
  await failFor(everyone.slice(0, 1));
  expect(await versions()).toEqual(['2.0.0 > 1.0.0']);
});

test('one whose predecessor can no longer go live stays, and the log says so', async () => {
  await publish('3.0.0', {}, { routes: [] });
  await portal.publish(buildOf('mf-lines', { routes }));
  await failFor(everyone, { version: '3.0.0' });
  expect((await versions())[0]).toBe('3.0.0 > 2.0.0');
  expect(await lastLogged()).toMatchObject({
    action: 'failing',
    detail: expect.stringContaining('mf-lines owns'),
  });
});
