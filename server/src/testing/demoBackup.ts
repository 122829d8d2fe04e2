import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { load } from '../operations/backup/load';
import { packageRoot } from '../packageRoot';
import { createEmptyDatabase, type TestDatabase } from './database';
import type { TestServer } from './testServer';

export const demoEnv = { PATCHBAY_SECRET: 'the-secret-of-the-demo-backup-fixture' };

export const demoBackupFile = join(packageRoot, 'fixtures/demo-format-1.backup');

export const demoBackup = () => createReadStream(demoBackupFile);

/** The demo as an earlier release left it, migrated. This is much quicker than seeding it. */
export async function restoreDemo(): Promise<TestDatabase> {
  const empty = await createEmptyDatabase();
  await load(empty.database, demoBackup());
  return empty;
}

export async function signInToDemo({ client }: TestServer, name: 'partner' | 'customer') {
  const credentials = { email: `${name}@demo.example`, password: 'Patchbay-demo1' };
  return client((await client().post('/auth', credentials)).access_token);
}
