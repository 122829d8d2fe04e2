// A host that loses its power or network closes no connection, and TCP takes a quarter of an hour to give up on one.
// A limit on each statement would not do, as a migration or an import may rightly take minutes.
import pg from 'pg';
import type { Logger } from 'pino';
import { errorCode, errorMessage } from '../StartError';

export const patienceMs = 5000;

/**
 * When connections are in use and none has come back for a while, tries a new one. If the host does not answer that
 * either, breaks those in use, so that their requests fail and the pools have room to reconnect.
 */
export function watchForSilence(pools: pg.Pool[], settings: pg.ClientConfig, log: Logger): void {
  const inUse = new Set<pg.PoolClient>();
  let returns = 0;
  const timer = setTimeout(() => void check(), patienceMs).unref();

  for (const pool of pools) {
    pool.on('acquire', (client) => {
      if (inUse.size === 0) timer.refresh();
      inUse.add(client);
    });
    pool.on('release', (_error, client) => {
      inUse.delete(client);
      returns += 1;
      timer.refresh();
    });
  }

  async function check(): Promise<void> {
    if (inUse.size === 0) return;
    const returnsBefore = returns;
    if ((await isSilent(settings)) && returns === returnsBefore) {
      log.warn(`The database's host does not answer, so ${inUse.size} connections in use are given up.`);
      for (const client of inUse) client.connection.stream.destroy(silenceError());
    }
    timer.refresh();
  }
}

export function silenceError(): Error {
  return Object.assign(new Error('The database did not answer in time.'), { code: 'ETIMEDOUT' });
}

/** A refusal, such as for too many connections, is an answer. */
async function isSilent(settings: pg.ClientConfig): Promise<boolean> {
  const client = new pg.Client({ ...settings, connectionTimeoutMillis: patienceMs });
  client.on('error', () => undefined);
  try {
    await client.connect();
    return false;
  } catch (error) {
    // node-postgres gives its own time limit no code.
    return /^(EHOSTUNREACH|ENETUNREACH|timeout expired)$/.test(errorCode(error) ?? errorMessage(error));
  } finally {
    void client.end();
  }
}
