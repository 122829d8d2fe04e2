import pg from 'pg';
import type { Logger } from 'pino';
import { errorMessage, StartError } from '../StartError';
import { Database } from './Database';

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
    await pool.query('select 1');
  } catch (cause) {
    await pool.end();
    throw new StartError(`Cannot reach the database at DATABASE_URL: ${errorMessage(cause)}.`, { cause });
  }
  return new Database(pool);
}
