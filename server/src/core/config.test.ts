import { resolve } from 'node:path';
import { readConfig } from './config';
import { StartError } from './StartError';

test('settings that are unset or empty get their defaults', () => {
  expect(readConfig({ PORT: '', DATABASE_URL: '' })).toMatchObject({
    host: '127.0.0.1',
    port: 3000,
    dataDir: resolve('.patchbay'),
    databaseUrl: undefined,
    corsOrigins: [],
    sipServer: { host: '127.0.0.1', port: 5060 },
    sipRealm: 'patchbay',
    publicUrl: 'http://127.0.0.1:3000',
    secret: undefined,
    logLevel: 'info',
  });
});

test.each([
  [{ HOST: '::1', PORT: '8080' }, 'http://[::1]:8080'],
  [{ PATCHBAY_PUBLIC_URL: 'https://portal.example/' }, 'https://portal.example'],
])('with %j the public address is %s', (env, publicUrl) => {
  expect(readConfig(env).publicUrl).toBe(publicUrl);
});

test.each([
  ['PORT', 'eighty'],
  ['PORT', '65536'],
  ['PORT', '-1'],
  ['SMTP_URL', 'mail.example:25'],
  ['PATCHBAY_MAIL_FROM', 'portal'],
  ['PATCHBAY_ALLOW_REGISTRATION', 'maybe'],
  ['PORT', '80.5'],
  ['DATABASE_URL', 'mysql://sam:hunter2@db.example/patchbay'],
  ['PATCHBAY_PUBLIC_URL', 'portal.example'],
  ['PATCHBAY_PUBLIC_URL', 'ftp://portal.example'],
  ['PATCHBAY_SECRET', 'hunter2'],
  ['PATCHBAY_LOG_LEVEL', 'loud'],
  ['PATCHBAY_TRUSTED_PROXIES', '10.0.0.0/8,proxy.example'],
  ['PATCHBAY_RATE_LIMIT', 'plenty'],
  ['PATCHBAY_TELNYX_URL', 'http://carrier.example/v2'],
])('%s=%s stops the start, naming the setting but not its value', (name, value) => {
  const read = () => readConfig({ [name]: value });
  expect(read).toThrow(StartError);
  expect(read).toThrow(`${name} must be`);
  expect(read).not.toThrow(value);
});

test('the demo has an address for Telnyx only if it is given one', () => {
  expect(readConfig({}).telnyxUrl).toBe('https://api.telnyx.com/v2');
  expect(readConfig({}, true).telnyxUrl).toBeUndefined();
  const env = { PATCHBAY_TELNYX_URL: 'https://carrier.example/v2/' };
  expect(readConfig(env, true).telnyxUrl).toBe('https://carrier.example/v2');
});
