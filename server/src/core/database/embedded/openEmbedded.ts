import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { sql } from 'kysely';
import type { Logger } from 'pino';
import { packageRoot } from '../../../packageRoot';
import { errorMessage, StartError } from '../../StartError';
import { Database } from '../Database';
import { lockFolder } from './folderLock';
import { WorkerPool } from './WorkerPool';

const vacuumEveryMs = 30 * 60_000;
export const checkpointEveryMs = 5 * 60_000;

export async function openEmbedded(
  dataDir: string,
  log: Logger,
  workerFile = join(packageRoot, 'dist/worker.js'),
): Promise<Database> {
  const unlock = lockFolder(dataDir);
  const pool = new WorkerPool(new Worker(workerFile, { workerData: join(dataDir, 'database') }));
  try {
    await pool.opened;
  } catch (cause) {
    unlock();
    throw new StartError(`Cannot open the database in ${dataDir}: ${errorMessage(cause)}.`, { cause });
  }

  const database = new Database({
    connect: () => pool.connect(),
    end: async () => {
      timers.forEach(clearInterval);
      await pool.end();
      unlock();
    },
  });
  const every = (ms: number, upkeep: (database: Database) => Promise<void>): NodeJS.Timeout =>
    setInterval(() => {
      upkeep(database).catch((error: unknown) => log.error({ err: error }, 'Database upkeep failed'));
    }, ms).unref();
  const timers = [every(vacuumEveryMs, vacuum), every(checkpointEveryMs, checkpoint)];
  return database;
}

/** PGlite has no checkpointer and ignores `max_wal_size`: left alone, its log grows until it is closed. */
async function checkpoint(database: Database): Promise<void> {
  await sql`checkpoint`.execute(database.owner);
}

/** PGlite has no autovacuum, so this runs on a timer. On either database it belongs after any bulk load. */
export async function vacuum(database: Database): Promise<void> {
  const { rows } = await sql<{ name: string }>`
    select tablename as name from pg_tables where schemaname = 'public'`.execute(database.owner);
  // A table at a time, so that requests get the connection in between.
  for (const { name } of rows) await sql`vacuum analyze ${sql.id(name)}`.execute(database.owner);
}
