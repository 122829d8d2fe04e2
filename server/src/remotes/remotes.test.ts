import { samplePortal } from '../portal/testing/samplePortal';
import { buildOf } from './testing/sampleBuilds';

const portal = await samplePortal();
const { publish, versions, operator } = portal;

const devices = (major: number, changes = {}) =>
  buildOf('mf-devices', { version: `${major}.0.0`, ...changes });
const command = (action: string, body?: object) => portal.command('mf-devices', action, body);
const shares = async () =>
  (await operator.get('/operator/v1/remotes')).data.map(
    ({ version, state, share }) => `${version} ${state} ${share}`,
  );
async function publishAll(...majors: number[]) {
  for (const major of majors) await publish(devices(major));
}

test('each rollback goes one release further back, until there is none', async () => {
  await publishAll(1, 2, 3);
  await command('rollback');
  expect(await versions()).toEqual(['2.0.0 > 1.0.0']);
  await command('rollback');
  expect(await shares()).toEqual(['3.0.0 kept 0', '2.0.0 kept 0', '1.0.0 live 100']);
  expect((await command('rollback')).body.detail).toBe('mf-devices has no earlier release to go back to.');
  await command('rollback', { to: '3.0.0' });
  expect(await versions()).toEqual(['3.0.0']);
});

test('a rollback is checked like a release', async () => {
  const routes = [['Orders', 'staff', '/orders']];
  await publish(devices(1, { routes }));
  await publish(devices(2));
  await publish(buildOf('mf-orders', { routes }));
  expect((await command('rollback')).body.detail).toContain('mf-orders owns /orders');
  expect(await versions()).toEqual(['2.0.0 > 1.0.0', '1.0.0-abc']);
});

test('a canary is widened, then promoted', async () => {
  await publishAll(1);
  await publish(devices(2), { percent: 10 });
  expect(await portal.registry()).toMatchObject([
    { version: '2.0.0', percent: 10, previous: { version: '1.0.0' } },
  ]);
  await command('canary', { percent: 60 });
  expect(await shares()).toEqual(['2.0.0 canary 60', '1.0.0 live 40']);
  await command('promote');
  expect(await shares()).toEqual(['2.0.0 live 100', '1.0.0 previous 0']);
});

test('a new canary replaces the last, and a rollback ends it', async () => {
  await publishAll(1);
  for (const major of [2, 3]) await publish(devices(major), { percent: 10 });
  expect(await shares()).toEqual(['3.0.0 canary 10', '2.0.0 kept 0', '1.0.0 live 90']);
  await command('rollback');
  expect(await shares()).toContain('1.0.0 live 100');
});

test('a pipeline that runs again does not make a canary of the release that everyone has', async () => {
  await publishAll(1, 2);
  await publish(devices(2), { percent: 10 });
  expect(await shares()).toEqual(['2.0.0 live 100', '1.0.0 previous 0']);
});

test('a canary gains no users once another remote needs a slot that it drops', async () => {
  await publish(devices(1, { fills: ['port.picker/v1'] }));
  await publish(devices(2), { percent: 10 });
  await publish(buildOf('mf-lines', { uses: { slots: ['port.picker/v1'] } }));
  for (const refused of [await command('promote'), await command('canary', { percent: 50 })])
    expect(refused.body.detail).toContain('drops the slot port.picker/v1, which mf-lines needs');
  expect((await command('rollback')).status).toBe(200);
});

test.each([
  ['canary', { percent: 10 }, 409, 'no earlier release'],
  ['canary', { percent: 101 }, 422, 'percent'],
  ['promote', {}, 409, 'no canary'],
  ['rollback', { to: '9.0.0' }, 404, 'no release 9.0.0'],
])('with one release, %s %j is refused', async (action, body, status, cause) => {
  await publishAll(1);
  expect((await command(action, body)).body).toMatchObject({
    status,
    detail: expect.stringContaining(cause),
  });
  expect(await shares()).toEqual(['1.0.0 live 100']);
});

test('a disabled remote leaves the registry, but open tabs still get its files', async () => {
  await publishAll(1);
  await command('disable');
  expect(await versions()).toEqual([]);
  expect((await portal.get('/remotes/mf-devices/1.0.0/entry.js')).statusCode).toBe(200);
  await command('enable');
  const { data } = await operator.get('/operator/v1/remote_log?remote=mf-devices');
  expect(data.map(({ detail }) => detail)).toEqual(['disabled → 1.0.0', '1.0.0 → disabled', 'none → 1.0.0']);
});

test('pruning spares the last two releases and those that tabs may still use', async () => {
  await publishAll(1, 2, 3);
  expect((await command('prune', { days: 1 })).body.pruned).toEqual([]);
  expect((await command('prune', { days: 0 })).body.pruned).toEqual(['1.0.0']);
  expect((await portal.get('/remotes/mf-devices/1.0.0/entry.js')).statusCode).toBe(404);
  expect(await shares()).toEqual(['3.0.0 live 100', '2.0.0 previous 0']);

  expect((await command('rollback', { to: '1.0.0' })).body.detail).toContain('pruned');
  expect((await publish(devices(1, { code: 'other()' }))).status).toBe(409);
  await publishAll(1);
  expect((await portal.get('/remotes/mf-devices/1.0.0/entry.js')).body).toBe('run()');
});

test('a failure counts once for each user, and cannot steer a terminal', async () => {
  await publishAll(1);
  const { staff, signInAs } = await portal.addPartner();
  const failure = { name: 'mf-devices', version: '1.0.0', kind: 'load', message: 'No\u001b[2J' };
  for (const user of [staff, staff, await signInAs({ role: 'read_only' })])
    await user.post('/v2/remote_failures', failure);
  expect((await staff.send('POST', '/v2/remote_failures', { ...failure, version: '2.0.0' })).status).toBe(
    404,
  );
  expect((await operator.get('/operator/v1/remotes')).data).toMatchObject([
    { load_failures: 2, render_failures: 0, last_failure: 'No […' },
  ]);
});

test("a partner's transaction cannot change a release", async () => {
  await publishAll(1);
  const { transact } = await portal.addPartner();
  await transact((tx) => tx.deleteFrom('remotes').execute());
  expect(await versions()).toEqual(['1.0.0']);
});

describe('the release that comes with the server', () => {
  const upgradeTo = async (version: string) => {
    portal.bundle(buildOf('mf-devices', { version }));
    await portal.restart();
  };

  test('replaces the last one that did, whose files stay', async () => {
    await upgradeTo('1.0.0-aaa');
    await upgradeTo('1.0.0-bbb');
    expect(await versions()).toEqual(['1.0.0-bbb > 1.0.0-aaa']);
    expect((await portal.get('/remotes/mf-devices/1.0.0-aaa/entry.js')).statusCode).toBe(200);
  });

  test.each([
    ['1.9.0-aaa', '2.0.0-team'],
    ['2.0.0-aaa', '2.0.0-team'],
    ['2.0.1-aaa', '2.0.1-aaa > 2.0.0-team'],
  ])('as %s, over a published 2.0.0, leaves %s', async (bundled, expected) => {
    await publish(buildOf('mf-devices', { version: '2.0.0-team' }));
    await upgradeTo(bundled);
    expect(await versions()).toEqual([expected]);
  });

  test('replaces a published one that the new shell cannot run', async () => {
    await publishAll(2);
    portal.write('shell/dist/offer.json', JSON.stringify({ contract: '2.0.0', shared: {}, routes: [] }));
    await upgradeTo('1.0.0');
    expect(await versions()).toEqual(['1.0.0 > 2.0.0']);
  });

  test("waits while it would take a team's route, and then comes in", async () => {
    const routes = [['Page', 'staff', '/reports']];
    await upgradeTo('1.0.0');
    await publish(buildOf('mf-reports', { routes }));
    portal.bundle(buildOf('mf-devices', { version: '2.0.0', routes }));
    await portal.restart();
    expect([await versions(), portal.warnings]).toEqual([
      ['1.0.0-abc', '1.0.0'],
      [expect.stringContaining('mf-reports owns /reports')],
    ]);
    await portal.command('mf-reports', 'disable');
    await portal.restart();
    expect(await versions()).toEqual(['2.0.0 > 1.0.0']);
  });

  test('comes in although a team has one of its routes, if it is new, and is upgraded from there', async () => {
    const routes = [['Page', 'staff', '/audit']];
    await publish(buildOf('mf-audit', { routes }));
    for (const version of ['1.0.0', '2.0.0']) {
      portal.bundle(buildOf('mf-admin', { version, routes }));
      await portal.restart();
    }
    expect(await versions()).toEqual(['1.0.0-abc', '2.0.0 > 1.0.0']);
    expect(portal.warnings[0]).toMatch(/mf-audit 1.0.0-abc does not fit.*mf-admin owns \/audit/);
  });

  test("says which of a team's releases the new shell has outgrown", async () => {
    await publish(buildOf('mf-reports', { routes: [['Page', 'staff', '/reports']] }));
    const offer = { contract: '1.3.0', shared: {}, routes: [{ path: '/reports', role: 'staff' }] };
    portal.write('shell/dist/offer.json', JSON.stringify(offer));
    await portal.restart();
    expect(portal.warnings).toEqual([
      expect.stringMatching(/mf-reports 1.0.0-abc does not fit.*the shell owns/),
    ]);
  });

  test('does not undo a rollback or a disabling', async () => {
    await upgradeTo('1.0.0');
    await upgradeTo('2.0.0');
    await command('rollback');
    await portal.restart();
    expect(await versions()).toEqual(['1.0.0']);
    await command('disable');
    await upgradeTo('3.0.0');
    expect(await versions()).toEqual([]);
  });

  test('goes with its folder, unlike a published one', async () => {
    await upgradeTo('1.0.0');
    await publish(buildOf('mf-reports'));
    portal.remove('mf-devices');
    await portal.restart();
    expect(await portal.registry()).toMatchObject([{ name: 'mf-reports' }]);
  });

  test.each([
    ['release.json', '{"format": 1, "na'],
    ['release.json', 'null'],
    ['release.json', JSON.stringify(buildOf('mf-other').release)],
    ['entry.js', 'altered()'],
  ])('with %s damaged as %s, costs only its remote, and can be mended', async (file, content) => {
    portal.bundle(buildOf('mf-lines'));
    portal.write(`mf-lines/dist/${file}`, content);
    await upgradeTo('1.0.0');
    expect([await versions(), portal.warnings]).toEqual([['1.0.0'], [expect.stringContaining('mf-lines')]]);
    portal.bundle(buildOf('mf-lines'));
    await portal.restart();
    expect(await versions()).toHaveLength(2);
  });
});
