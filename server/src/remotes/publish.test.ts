import { once } from 'node:events';
import { connect } from 'node:net';
import { samplePortal } from '../portal/testing/samplePortal';
import { buildOf, uploadOf } from './testing/sampleBuilds';

const portal = await samplePortal();
const { publish, versions } = portal;

const live = { routes: [['Devices', 'staff', '/devices/:filter?']], fills: ['port.picker/v1'] };
const next = (changes = {}) => buildOf('mf-devices', { ...live, version: '1.1.0-def', ...changes });
const lines = buildOf('mf-lines', {
  routes: [['Line', 'staff', '/phone-line/:id/:tab?']],
  uses: { slots: ['port.picker/v1'] },
});

beforeEach(async () => {
  await publish(buildOf('mf-devices', live));
  await publish(lines);
});

function withQuery(query: object) {
  const build = next();
  build.release.routes[0].queries = [query];
  return build;
}

async function expectUntouched() {
  expect(await versions()).toEqual(['1.0.0-abc', '1.0.0-abc']);
  expect((await portal.get('/remotes/mf-devices/1.0.0-abc/entry.js')).body).toBe('run()');
  expect((await portal.get('/remotes/mf-devices/1.1.0-def/release.json')).statusCode).toBe(404);
}

test('a release goes live, and the one before keeps its files', async () => {
  const uses = { shared: { react: ['useState'] }, operations: ['GET /v2/customers/{id}'] };
  expect((await publish(next({ code: 'newer()', uses }))).status).toBe(200);
  expect(await versions()).toEqual(['1.1.0-def > 1.0.0-abc', '1.0.0-abc']);
  expect((await portal.get('/remotes/mf-devices/1.1.0-def/entry.js')).body).toBe('newer()');
  expect((await portal.get('/remotes/mf-devices/1.0.0-abc/entry.js')).body).toBe('run()');
});

test('a check that passes changes nothing', async () => {
  expect((await publish(next(), { check: true })).status).toBe(200);
  await expectUntouched();
});

const withFile = (name: string) => {
  const { release, files } = next();
  const hashes = { ...release.files, [name]: release.files['entry.js'] };
  return { release: { ...release, files: hashes }, files: { ...files, [name]: files['entry.js'] } };
};

describe.each([false, true])('with check: %s', (check) => {
  test.each([
    ['needs the contract ^1.3.0, and the live shell has 1.2.0', next({ contract: '^1.3.0' })],
    ['needs the contract whatever', next({ contract: 'whatever' })],
    ['uses useMagic from react, which the live shell', next({ uses: { shared: { react: ['useMagic'] } } })],
    ['uses map from lodash', next({ uses: { shared: { lodash: ['map'] } } })],
    ['mf-lines owns /phone-line/:id/:tab?', next({ routes: [['Mine', 'staff', '/Phone-Line/:line/']] })],
    ['the shell owns /dashboard-overview', next({ routes: [['Mine', 'staff', '/dashboard-overview/:x?']] })],
    ['drops the slot port.picker/v1, which mf-lines needs', next({ fills: [] })],
    ['calls GET /v2/unicorns, which this server', next({ uses: { operations: ['GET /v2/unicorns'] } })],
    [
      'entry.js does not match its hash',
      { ...next(), files: { ...next().files, 'entry.js': Buffer.from('evil()') } },
    ],
    ['Devices.js is missing', { ...next(), files: { 'entry.js': Buffer.from('run()') } }],
    ['more.js has no hash', { ...next(), files: withFile('more.js').files }],
    ['"../entry.js" is not the name of a file inside', withFile('../entry.js')],
    ['"/etc/passwd" is not the name of a file inside', withFile('/etc/passwd')],
    ['The module Devices is declared, but was not built', next({ modules: {} })],
    ['release.json/format must be equal to constant', next({ format: 2 })],
    ['release.json/version must match', next({ version: '1.1.0/../..' })],
    ['release.json/navigation/0 must be object', next({ navigation: [null] })],
    ["queries/0 must have required property 'reads'", withQuery({ path: '/v2/devices', params: {} })],
    ['queries/0/path must match', withQuery({ path: '//elsewhere.example', params: {}, reads: [] })],
  ])('it is refused with: %s', async (cause, build) => {
    expect(await publish(build, { check })).toMatchObject({
      status: 422,
      body: { detail: expect.stringContaining(cause) },
    });
    await expectUntouched();
  });

  test('a version is never given other content', async () => {
    const { status, body } = await publish(buildOf('mf-devices', { ...live, code: 'other()' }), { check });
    expect([status, body.detail]).toEqual([409, expect.stringContaining('other content')]);
    await expectUntouched();
  });
});

test.each([{ note: 'a\0b' }, { note: '\ud800' }, { 'a\0b': 1 }])(
  'a release.json with %j, which the database cannot hold, is refused',
  async (odd) => {
    expect((await publish(next(odd))).status).toBe(422);
    await expectUntouched();
  },
);

test('every cause is named at once', async () => {
  const { body } = await publish(next({ contract: '^2.0.0', fills: [] }));
  expect(body.detail.split('\n- ')).toHaveLength(3);
});

test.each([
  ['a more specific route', { routes: [['Mine', 'staff', '/phone-line/:id/devices']] }],
  ["the other role's route", { routes: [['Mine', 'enduser', '/phone-line/:id']] }],
  ['the same release again', { version: '1.0.0-abc' }],
])('%s is no clash', async (_, changes) => {
  expect((await publish(next(changes))).status).toBe(200);
});

test('a slot may be dropped once another remote fills it', async () => {
  await publish(buildOf('mf-ports', { fills: ['port.picker/v1'] }));
  expect((await publish(next({ fills: [] }))).status).toBe(200);
});

test('of two remotes that want one route at the same moment, one gets it', async () => {
  const routes = [['Reports', 'staff', '/reports']];
  const answers = await Promise.all(['mf-a', 'mf-b'].map((name) => publish(buildOf(name, { routes }))));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 422]);
});

test('an upload that is cut off halfway leaves nothing', async () => {
  const { port } = new URL(await portal.app.listen({ host: '127.0.0.1', port: 0 }));
  const body = JSON.stringify(uploadOf(next()));
  const socket = connect(Number(port), '127.0.0.1').resume();
  socket.end(
    `POST /operator/v1/remotes/mf-devices/releases HTTP/1.1\r\nhost: portal\r\nauthorization: Bearer ${portal.token}\r\n` +
      `content-type: application/json\r\ncontent-length: ${body.length}\r\n\r\n${body.slice(0, body.length / 2)}`,
  );
  await once(socket, 'close');
  await expectUntouched();
});

describe("a remote's token", () => {
  const tokenFor = async (name: string) => portal.client((await portal.command(name, 'tokens')).body.token);

  test('releases that remote, and is named in the log', async () => {
    const team = await tokenFor('mf-devices');
    expect((await publish(next(), {}, team)).status).toBe(200);
    expect((await team.get('/operator/v1/remote_log')).data).toMatchObject([
      {
        action: 'publish',
        detail: '1.0.0-abc → 1.1.0-def',
        operator: expect.stringMatching(/^token \w{8}$/),
      },
      { action: 'token', operator: 'operator' },
      { action: 'publish', name: 'mf-devices' },
    ]);
  });

  test('releases no other, under either name, and makes no token', async () => {
    const team = await tokenFor('mf-lines');
    expect((await publish(next(), {}, team)).body).toMatchObject({
      status: 403,
      detail: 'This token is for mf-lines, and cannot change mf-devices.',
    });
    expect((await team.send('POST', '/operator/v1/remotes/mf-lines/releases', uploadOf(next()))).status).toBe(
      422,
    );
    expect((await team.send('POST', '/operator/v1/remotes/mf-lines/tokens')).status).toBe(403);
    expect((await team.get('/operator/v1/remotes')).data).toMatchObject([{ name: 'mf-lines' }]);
    await expectUntouched();
  });

  test('ends when it is revoked', async () => {
    const team = await tokenFor('mf-devices');
    expect(await portal.operator.delete('/operator/v1/remotes/mf-devices/tokens')).toEqual({ revoked: 1 });
    expect((await publish(next(), {}, team)).status).toBe(401);
  });
});

describe('a release that is hosted elsewhere', () => {
  test('is loaded from there, and the policy allows just its folder', async () => {
    await publish(next(), { url: 'https://cdn.example/devices/1.1.0' });
    const { headers, body } = await portal.get('/devices', { cookie: 'patchbay_role=staff' });
    expect(body).toContain('href="https://cdn.example/devices/1.1.0/entry.js"');
    expect(headers['content-security-policy']).toContain(
      "script-src 'self' https://cdn.example/devices/1.1.0/;",
    );
  });

  test.each([
    'cdn.example',
    'ftp://cdn.example/',
    "https://cdn.example/;script-src'unsafe-eval'",
    'https://*/',
  ])('cannot be at %s', async (url) =>
    expect((await publish(next(), { url })).body.errors).toHaveProperty('url'),
  );

  test('cannot name its own address', async () => {
    await publish(next({ url: 'https://elsewhere.example/' }));
    expect((await portal.registry())[0]).not.toHaveProperty('url');
  });
});
