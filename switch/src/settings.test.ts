import { readSettings } from './settings';

const portal = {
  PATCHBAY_URL: 'https://portal.example/',
  PATCHBAY_SWITCH_TOKEN: 'token',
  PATCHBAY_DATA_DIR: '/srv/patchbay',
};

test('it listens on loopback and has no trunk, unless told otherwise', () => {
  expect(readSettings(portal)).toMatchObject({
    portalUrl: 'https://portal.example',
    listen: { host: '127.0.0.1', port: 5060 },
    trunk: undefined,
  });
});

test.each([
  ['sip:carrier.example', { host: 'carrier.example', transport: 'udp' }],
  [
    'sip:me:p@ss;w@192.0.2.1:5080;transport=tcp',
    { port: 5080, transport: 'tcp', login: { username: 'me', password: 'p@ss;w' } },
  ],
])('reads the trunk %s', (PATCHBAY_TRUNK, trunk) => {
  expect(readSettings({ ...portal, PATCHBAY_TRUNK }).trunk).toMatchObject(trunk);
});

test.each([
  ['PATCHBAY_URL', 'portal.example'],
  ['PATCHBAY_SWITCH_TOKEN', ''],
  ['PATCHBAY_DATA_DIR', '/srv/my data'],
  ['PATCHBAY_SIP_LISTEN', 'everywhere:5060'],
  ['PATCHBAY_SIP_PUBLIC_IP', 'home'],
  ['PATCHBAY_SIP_TLS_CERT', '/no/such/file'],
  ['PATCHBAY_TRUNK', 'carrier.example'],
  ['PATCHBAY_TRUNK', 'sip:carrier.example:70000'],
  ['PATCHBAY_TRUNK_SOURCES', '192.0.2.0/24,[x]'],
])('a wrong %s is named', (name, value) => {
  expect(() => readSettings({ ...portal, PATCHBAY_TRUNK: 'sip:carrier.example', [name]: value })).toThrow(
    name,
  );
});
