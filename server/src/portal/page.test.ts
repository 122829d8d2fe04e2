import { buildOf } from '../remotes/testing/sampleBuilds';
import { samplePortal } from './testing/samplePortal';

const portal = await samplePortal();

const shell = (...chunks: string[]) => chunks.map((chunk) => `/assets/${chunk}.js`);
const screen = (name: string, module: string) => [
  ...shell('console', 'data'),
  ...['entry', module].map((file) => `/remotes/${name}/1.0.0-abc/${file}.js`),
];
const preloads = async (url: string, cookie: string) =>
  [...(await portal.get(url, { cookie })).body.matchAll(/rel="preload" as="script" href="(.*?)"/g)].map(
    ([, href]) => href,
  );

const routes = [
  ['Devices', 'staff', '/devices/:filter?'],
  ['Scoped', 'staff', '/devices/customer/:filter?'],
  ['Device', 'staff', '/device/:id'],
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
  await portal.publish(buildOf('mf-devices', { routes }));
  await portal.publish(buildOf('mf-enduser', { routes: [['Mine', 'enduser', '/devices']] }));
  expect(await preloads(url, role ? `a=1; patchbay_role=${role}` : 'not_patchbay_role=staff')).toEqual(
    expected,
  );
});

test("during a canary, each bucket's own release is preloaded", async () => {
  await portal.publish(buildOf('mf-devices', { routes }));
  await portal.publish(buildOf('mf-devices', { routes, version: '2.0.0' }), { percent: 30 });
  let onCanary = 0;
  for (let bucket = 0; bucket < 100; bucket++) {
    const files = await preloads('/devices', `patchbay_role=staff; patchbay_bucket=${bucket}`);
    if (files.includes('/remotes/mf-devices/2.0.0/entry.js')) onCanary += 1;
  }
  expect(onCanary).toBe(30);
});

test('nothing in a release can break out of the inlined registry', async () => {
  const build = buildOf('mf-lines', { note: `"></script><script>run()</script><!-- $& $' </head>` });
  await portal.publish(build);
  const { body } = await portal.get('/lines', { cookie: 'patchbay_role=staff' });
  const [, json] = /<script id="registry" type="application\/json">(.*?)<\/script>/s.exec(body);
  expect(JSON.parse(json)).toEqual({ remotes: [build.release], demo: false });
  expect(body.match(/<script|<!--|<\/head>/g)).toEqual(['<script', '</head>']);
});
