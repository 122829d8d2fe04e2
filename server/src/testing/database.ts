import { createHash, randomUUID } from 'node:crypto';
import { cpSync, existsSync, mkdtempSync, renameSync, rmSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { pino } from 'pino';
import type { Database } from '../core/database/Database';
import { openEmbedded } from '../core/database/embedded/openEmbedded';
import { migrate } from '../core/database/migrate';
import { openPostgres } from '../core/database/postgres';
import { readMigrations, readSummaries } from '../core/database/sqlFiles';
import { packageRoot } from '../packageRoot';
import { databaseWorker } from './workers';

export const silentLog = pino({ level: process.env.PATCHBAY_LOG_LEVEL ?? 'silent' });

export interface TestDatabase {
  database: Database;
  discard(): Promise<void>;
}

/** A migrated database of its own: on the server at TEST_DATABASE_URL if that is set, otherwise embedded. */
export async function createTestDatabase(): Promise<TestDatabase> {
  const url = process.env.TEST_DATABASE_URL;
  return url ? onPostgres(url, await postgresTemplate(url)) : embedded();
}

/** The same, before any migration. */
export function createEmptyDatabase(): Promise<TestDatabase> {
  const url = process.env.TEST_DATABASE_URL;
  return url ? onPostgres(url) : emptyEmbedded();
}

export function openFolder(folder: string): Promise<Database> {
  return openEmbedded(folder, silentLog, databaseWorker);
}

/** A data folder with a migrated database in it, for the caller to remove. */
export async function migratedFolder(): Promise<string> {
  const folder = mkdtempSync(join(scratchFolder(), 'patchbay-test-'));
  cpSync(await migratedTemplate(), folder, { recursive: true });
  return folder;
}

export async function embedded(): Promise<TestDatabase> {
  return inFolder(await migratedFolder());
}

export function emptyEmbedded(): Promise<TestDatabase> {
  return inFolder(mkdtempSync(join(scratchFolder(), 'patchbay-test-')));
}

async function inFolder(folder: string): Promise<TestDatabase> {
  const database = await openFolder(folder);
  const discard = async () => {
    await database.close();
    rmSync(folder, { recursive: true });
  };
  return { database, discard };
}

/** In memory where there is room, since every commit waits for its disk. */
function scratchFolder(): string {
  const memory = '/dev/shm';
  const { bavail, bsize } = existsSync(memory) ? statfsSync(memory) : { bavail: 0, bsize: 0 };
  return bavail * bsize > 2 ** 30 ? memory : tmpdir();
}

/** Migrating takes seconds, so one database is kept for each version of the schema, and copied. */
function schemaKey(): string {
  const files = JSON.stringify([readMigrations(), readSummaries()]);
  return createHash('sha256').update(files).digest('hex').slice(0, 16);
}

async function migratedTemplate(): Promise<string> {
  const template = join(packageRoot, '../.cache/test-databases', schemaKey());
  if (existsSync(template)) return template;

  const draft = `${template}-${randomUUID()}`;
  const database = await openFolder(draft);
  try {
    await migrate(database.owner).finally(() => database.close());
    renameSync(draft, template);
  } catch (error) {
    rmSync(draft, { recursive: true });
    // Losing the race to another suite is no failure.
    if (!existsSync(template)) throw error;
  }
  return template;
}

async function postgresTemplate(serverUrl: string): Promise<string> {
  const template = `patchbay_template_${schemaKey()}`;
  await administer(serverUrl, async (client) => {
    await client.query('select pg_advisory_lock(hashtext($1))', [template]);
    const { rowCount } = await client.query('select from pg_database where datname = $1', [template]);
    if (rowCount) return;
    const draft = await onPostgres(serverUrl);
    try {
      await migrate(draft.database.owner).finally(() => draft.database.close());
      await client.query(`create database ${template} template ${draft.name}`);
    } finally {
      await draft.discard();
    }
  });
  return template;
}

async function onPostgres(
  serverUrl: string,
  template = 'template1',
): Promise<TestDatabase & { name: string }> {
  const name = `patchbay_test_${randomUUID().replaceAll('-', '')}`;
  await administer(serverUrl, (client) => client.query(`create database ${name} template ${template}`));

  const url = new URL(serverUrl);
  url.pathname = name;
  const database = await openPostgres(url.href, silentLog);
  const discard = async () => {
    await database.close();
    await administer(serverUrl, (client) => client.query(`drop database ${name}`));
  };
  return { name, database, discard };
}

async function administer(serverUrl: string, work: (client: pg.Client) => Promise<unknown>): Promise<void> {
  const client = new pg.Client(serverUrl);
  await client.connect();
  await work(client).finally(() => client.end());
}
