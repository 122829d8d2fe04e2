import { demoPassword, knownPassword, signInNotes } from './accounts';

test.each(['127.0.0.1', '127.0.0.2', '::1', 'localhost'])('the public password will do on %s', (host) => {
  expect(demoPassword(undefined, host)).toBe(knownPassword);
});

test.each(['0.0.0.0', '::', '192.0.2.1', '127.0.0.1.example'])('%s needs another password', (host) => {
  expect(() => demoPassword(undefined, host)).toThrow(/set PATCHBAY_DEMO_PASSWORD/);
  expect(() => demoPassword(knownPassword, host)).toThrow(/set PATCHBAY_DEMO_PASSWORD/);
  expect(demoPassword('Our-own-secret1', host)).toBe('Our-own-secret1');
});

test('a short password is refused', () => {
  expect(() => demoPassword('short', 'localhost')).toThrow(/at least 8/);
});

test('only the public password is ever printed', () => {
  expect(signInNotes(knownPassword).join()).toContain(knownPassword);
  expect(signInNotes('Our-own-secret1').join()).not.toContain('Our-own-secret1');
});
