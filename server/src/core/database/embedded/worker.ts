// PGlite blocks its thread for as long as a query runs, so it gets one of its own.
import { parentPort, workerData } from 'node:worker_threads';
import { createPgConfig } from '@electric-sql/pglite/node-postgres';
import pg from 'pg';
import { errorMessage } from '../../StartError';
import { configFor } from '../prepared';
import { readTogether } from '../readTogether';
import { openCluster } from './cluster';
import type { Reply, Request } from './messages';

const port = parentPort;
if (!port) throw new Error('This file runs only as a worker thread.');

const pglite = await openCluster(String(workerData));
// Going through node-postgres makes values come back exactly as they do from a PostgreSQL server.
const client = new pg.Client({ ...createPgConfig(pglite), pipeline: true });
await client.connect();

async function replyTo(running: Promise<Partial<pg.QueryResult>>): Promise<Reply> {
  try {
    // Several statements at once, as in a migration, give a list of results, whose rows nobody reads.
    const { command, rowCount, rows = [] } = await running;
    return { result: { command, rowCount, rows } } as Reply;
  } catch (error) {
    const { code, constraint } = error as Partial<pg.DatabaseError>;
    return { failure: { message: errorMessage(error), code, constraint } };
  }
}

port.on('message', async (request: Request) => {
  if (request.kind === 'query')
    return port.postMessage(await replyTo(client.query(configFor(client, request))));
  if (request.kind === 'batch')
    return port.postMessage(
      await replyTo(readTogether(client, request.statements).then((rows) => ({ rows }))),
    );
  await client.end();
  await pglite.close();
  process.exit();
});
port.postMessage(await replyTo(client.query('select 1')));
