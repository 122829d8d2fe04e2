import type { PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import { errorMessage, StartError } from '../StartError';
import { CoalescingSocket } from './CoalescingSocket';
import { Database } from './Database';
import { configFor } from './prepared';
import { readTogether } from './readTogether';
import { connectionName } from './versions';

const oldestVersion = 15;

/**
 * Keep-alives notice a host that goes silent during a statement. They are not sent while a statement is on its way, so
 * each also has `timeLimitMs`, after which its connection is given up.
 */
export async function openPostgres(url: string, log: Logger, timeLimitMs = 60_000): Promise<Database> {
  const settings: pg.ClientConfig = {
    connectionString: url,
    connectionTimeoutMillis: 5000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    application_name: connectionName(),
  };
  const limited = { ...settings, pipeline: true, query_timeout: timeLimitMs };
  // Readers have connections of their own, so that a list never queues behind writers who wait for a lock.
  const [transactions, reads] = [
    createPool(limited, log),
    createPool({ ...limited, stream: () => new CoalescingSocket() }, log),
  ];
  const upkeep = createPool(settings, log);
  const end = async (): Promise<void> =>
    void (await Promise.all([transactions.end(), reads.end(), upkeep.end()]));
  try {
    await checkServer(upkeep);
  } catch (error) {
    await end();
    throw error;
  }
  return new Database({
    connect: async () => preparing(await transactions.connect()),
    connectForUpkeep: () => upkeep.connect(),
    async batch(statements) {
      const client = await reads.connect();
      return readTogether(client, statements).finally(() => client.release());
    },
    end,
  });
}

function preparing(client: pg.PoolClient): PostgresPoolClient {
  const query = (text: string, values: unknown[]): Promise<unknown> =>
    client.query(configFor(client, { text, values }));
  // The interface also has an overload for cursors, which Kysely uses only when it is given one.
  return { query: query as PostgresPoolClient['query'], release: () => client.release() };
}

function createPool(settings: pg.ClientConfig, log: Logger): pg.Pool {
  const pool = new pg.Pool(settings);
  // A connection that breaks emits an error, which would end the process if nothing listened. One that is
  // in use also fails its query, and is reported there.
  pool.on('error', (error) => log.warn(`An idle database connection broke: ${errorMessage(error)}`));
  pool.on('connect', (client) => {
    client.on('error', () => undefined);
    // So that the database lets go of its locks too. A pooler would refuse it as a parameter of the connection.
    if (settings.query_timeout)
      client.query(`set statement_timeout = ${settings.query_timeout}`).catch(() => undefined);
  });
  return pool;
}

async function checkServer(pool: pg.Pool): Promise<void> {
  const { rows } = await pool
    .query<{ version: number; encoding: string; has_trigrams: boolean }>(
      `select current_setting('server_version_num')::int / 10000 as version,
              current_setting('server_encoding') as encoding,
              exists (select from pg_available_extensions where name = 'pg_trgm') as has_trigrams`,
    )
    .catch((cause: unknown) => {
      throw new StartError(`Cannot reach the database at DATABASE_URL: ${errorMessage(cause)}.`, { cause });
    });
  // With another encoding the migrations pass, and the first search or new customer fails.
  const unfit = rows.find(({ version, encoding }) => version < oldestVersion || encoding !== 'UTF8');
  if (unfit) {
    throw new StartError(
      `Patchbay needs a UTF8 database on PostgreSQL ${oldestVersion} or later, ` +
        `and the one at DATABASE_URL is ${unfit.encoding} on ${unfit.version}.`,
    );
  }
  if (!rows[0]?.has_trigrams) {
    throw new StartError(
      "Patchbay needs the extension pg_trgm, which the server at DATABASE_URL lacks. Install PostgreSQL's contrib package there.",
    );
  }
}
