import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deriveKey, keptSecret } from './secrets';

const folder = mkdtempSync(join(tmpdir(), 'patchbay-test-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('a secret is made once, and only its owner can read it', () => {
  const secret = keptSecret(folder, 'one');
  expect(keptSecret(folder, 'one')).toBe(secret);
  expect(keptSecret(folder, 'two')).not.toBe(secret);
  expect(statSync(join(folder, 'one')).mode & 0o777).toBe(0o600);
});

test('an emptied file is not taken for a secret', () => {
  writeFileSync(join(folder, 'emptied'), '\n');
  expect(() => keptSecret(folder, 'emptied')).toThrow('too short');
});

test('a key depends on both the secret and the purpose', () => {
  expect(deriveKey('a', 'tokens')).toEqual(deriveKey('a', 'tokens'));
  expect(deriveKey('a', 'tokens')).not.toEqual(deriveKey('b', 'tokens'));
  expect(deriveKey('a', 'tokens')).not.toEqual(deriveKey('a', 'links'));
});
