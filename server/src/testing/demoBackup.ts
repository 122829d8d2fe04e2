import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { load } from '../operations/backup/load';
import { packageRoot } from '../packageRoot';
import { createEmptyDatabase, type TestDatabase } from './database';
import type { TestServer } from './testServer';

export const demoEnv = { PATCHBAY_SECRET: 'the-secret-of-the-demo-backup-fixture' };

export const fixtureFile = (name: string) => join(packageRoot, `fixtures/${name}.backup`);

export const backupFixture = (name: string) => createReadStream(fixtureFile(name));

export async function restoreFixture(name: string): Promise<TestDatabase> {
  const empty = await createEmptyDatabase();
  await load(empty.database, backupFixture(name));
  return empty;
}

/** The demo as an earlier release left it, migrated. This is much quicker than seeding it. */
export const restoreDemo = () => restoreFixture('demo-format-1');

export async function signInToDemo({ client }: TestServer, name: 'partner' | 'customer') {
  const credentials = { email: `${name}@demo.example`, password: 'Patchbay-demo1' };
  return client((await client().post('/auth', credentials)).access_token);
}
