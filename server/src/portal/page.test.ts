import { fakePortal, releaseOf } from './testing/fakePortal';

let portal;
beforeEach(async () => (portal = await fakePortal()));
afterEach(() => portal.close());

const shell = (...chunks: string[]) => chunks.map((chunk) => `/assets/${chunk}.js`);
const screen = (name: string, module: string) => [
  ...shell('console', 'data'),
  ...['entry', module].map((file) => `/remotes/${name}/1.0.0-abc/${file}.js`),
];

test.each([
  [undefined, '/devices', shell('auth')],
  ['staff', '/pages/auth/login', shell('auth')],
  ['staff', '/dashboard-overview', shell('console')],
  ['staff', '/devices', screen('mf-devices', 'Devices')],
  ['staff', '/devices/active/?page=2', screen('mf-devices', 'Devices')],
  ['staff', '/devices/customer', screen('mf-devices', 'Scoped')],
  ['staff', '/devices/active/more', shell('console')],
  ['staff', '/device', shell('console')],
  ['staff', '/device/7', screen('mf-devices', 'Device')],
  ['enduser', '/devices', screen('mf-enduser', 'Mine')],
  ['enduser', '/device/7', shell('console')],
])('for the role %s, %s preloads its own code and no other', async (role, url, expected) => {
  portal.build(
    releaseOf('mf-devices', [
      ['Devices', 'staff', '/devices/:filter?'],
      ['Scoped', 'staff', '/devices/customer/:filter?'],
      ['Device', 'staff', '/device/:id'],
    ]),
  );
  portal.build(releaseOf('mf-enduser', [['Mine', 'enduser', '/devices']]));
  const { body } = await portal.get(url, {
    cookie: role ? `a=1; patchbay_role=${role}` : 'not_patchbay_role=staff',
  });
  expect([...body.matchAll(/rel="preload" as="script" href="(.*?)"/g)].map(([, href]) => href)).toEqual(
    expected,
  );
});

test('nothing in a release can break out of the inlined registry or of a link', async () => {
  const text = `"></script><script>run()</script><!-- $& $' </head>`;
  const release = { ...releaseOf('mf-lines', [['Lines', 'staff', '/lines']]), version: text };
  portal.build(release);
  const { body } = await portal.get('/lines', { cookie: 'patchbay_role=staff' });
  const [, json] = /<script id="registry" type="application\/json">(.*?)<\/script>/s.exec(body);
  expect(JSON.parse(json)).toEqual({ remotes: [release], demo: false });
  expect(body.match(/<script|<!--|<\/head>/g)).toEqual(['<script', '</head>']);
});
