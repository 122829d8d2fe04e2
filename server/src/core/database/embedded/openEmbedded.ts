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
      clearInterval(vacuumTimer);
      await pool.end();
      unlock();
    },
  });
  const vacuumTimer = setInterval(() => {
    vacuum(database).catch((error: unknown) => log.error({ err: error }, 'Vacuum failed'));
  }, vacuumEveryMs).unref();
  return database;
}

/** PGlite has no autovacuum and no checkpointer: this runs on a timer, and belongs after any bulk load. */
export async function vacuum(database: Database): Promise<void> {
  const { rows } = await sql<{ name: string }>`
    select tablename as name from pg_tables where schemaname = 'public'`.execute(database.owner);
  // A table at a time, so that requests get the connection in between.
  for (const { name } of rows) await sql`vacuum analyze ${sql.id(name)}`.execute(database.owner);
}
