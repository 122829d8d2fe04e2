import pg from 'pg';
import type { Logger } from 'pino';
import { errorMessage, StartError } from '../StartError';
import { Database } from './Database';

const oldestVersion = 15;

export async function openPostgres(url: string, log: Logger): Promise<Database> {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: 5000,
    application_name: 'patchbay',
  });
  // A connection that breaks emits an error, which would end the process if nothing listened. One that is
  // in use also fails its query, and is reported there.
  pool.on('error', (error) => log.warn(`An idle database connection broke: ${errorMessage(error)}`));
  pool.on('connect', (client) => client.on('error', () => undefined));

  try {
    await checkServer(pool);
  } catch (error) {
    await pool.end();
    throw error;
  }
  return new Database(pool);
}

async function checkServer(pool: pg.Pool): Promise<void> {
  const { rows } = await pool
    .query<{ version: number; encoding: string }>(
      `select current_setting('server_version_num')::int / 10000 as version,
              current_setting('server_encoding') as encoding`,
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
}
