import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { sql } from 'kysely';
import type { Logger } from 'pino';
import { packageRoot } from '../../../packageRoot';
import { errorMessage, StartError } from '../../StartError';
import { Database } from '../Database';
import type { Pool } from '../Pool';
import { copyFolder, removeFolder } from './copyFolder';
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
  const [folder, copy] = [join(dataDir, 'database'), join(dataDir, 'database.copy')];
  const pool = await startWorker(workerFile, folder).catch((cause: unknown) => {
    unlock();
    throw new StartError(`Cannot open the database in ${dataDir}: ${errorMessage(cause)}.`, { cause });
  });
  // A crash during a backup leaves one behind.
  await removeFolder(copy);

  const openCopy = async (): Promise<Database> => {
    try {
      await copyFolder(database, folder, copy);
      return new Database(closingWith(await startWorker(workerFile, copy), () => removeFolder(copy)));
    } catch (error) {
      await removeFolder(copy);
      throw error;
    }
  };
  const release = (): void => {
    timers.forEach(clearInterval);
    unlock();
  };
  const database: Database = new Database(closingWith(pool, release), openCopy);
  const every = (ms: number, upkeep: (database: Database) => Promise<void>): NodeJS.Timeout =>
    setInterval(() => {
      upkeep(database).catch((error: unknown) => log.error({ err: error }, 'Database upkeep failed'));
    }, ms).unref();
  const timers = [every(vacuumEveryMs, vacuum), every(checkpointEveryMs, checkpoint)];
  return database;
}

async function startWorker(workerFile: string, folder: string): Promise<WorkerPool> {
  const pool = new WorkerPool(new Worker(workerFile, { workerData: folder }));
  await pool.opened;
  return pool;
}

function closingWith(pool: WorkerPool, cleanUp: () => unknown): Pool {
  return {
    connect: () => pool.connect(),
    connectForUpkeep: () => pool.connect(),
    batch: (statements) => pool.batch(statements),
    end: () => pool.end().finally(cleanUp),
  };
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
