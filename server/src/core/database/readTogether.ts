import type { ClientBase } from 'pg';
import type { Row, Statement } from './Pool';
import { configFor, preparedMark } from './prepared';

const begin = { text: `${preparedMark} begin read only`, values: [] };
const commit = { text: `${preparedMark} commit`, values: [] };

/**
 * Runs the statements as one read-only transaction, and gives the rows of the last. The client is in pipeline mode, so
 * that takes one round trip. PostgreSQL refuses all that follow a failure, and takes the commit for a rollback.
 */
export async function readTogether(client: ClientBase, statements: Statement[]): Promise<Row[]> {
  const sent = [begin, ...statements, commit].map((statement) => client.query(configFor(client, statement)));
  // The connection is not free before the last has answered.
  await Promise.allSettled(sent);
  return (await Promise.all(sent)).at(-2)?.rows ?? [];
}
