import { createHash, hkdfSync, randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { StartError } from './StartError';

export const shortestSecret = 32;

/** Reads a secret that is kept in the data folder, and makes it on first use. */
export function keptSecret(dataDir: string, name: string): string {
  const file = join(dataDir, name);
  if (!existsSync(file)) {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    writeFileSync(`${file}.new`, randomBytes(32).toString('base64url'), { mode: 0o600, flush: true });
    renameSync(`${file}.new`, file);
  }
  const secret = readFileSync(file, 'utf8').trim();
  if (secret.length < shortestSecret) {
    throw new StartError(`The secret in ${file} is too short to be safe. Restore it from a backup.`);
  }
  return secret;
}

/** One key per purpose, so that nothing signed or encrypted for one use is accepted by another. */
export function deriveKey(secret: string, purpose: string): Uint8Array {
  return new Uint8Array(hkdfSync('sha256', secret, 'patchbay', purpose, 32));
}

/** What to store in place of a value that must be recognised again, but never read back. */
export function digest(value: string): string {
  return createHash('sha256').update(value).digest('base64url');
}
