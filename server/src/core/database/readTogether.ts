import { createHash } from 'node:crypto';
import type { ClientBase, QueryConfig } from 'pg';
import type { Row, Statement } from './Pool';

/** Each holds its plan in the database's memory. A connection plans any further ones each time. */
export const mostPrepared = 200;

const namesOn = new WeakMap<ClientBase, Map<string, string>>();

/**
 * Runs the statements as one read-only transaction, and gives the rows of the last. The client is in pipeline mode, so
 * that takes one round trip. PostgreSQL refuses all that follow a failure, and takes the commit for a rollback.
 */
export async function readTogether(client: ClientBase, statements: Statement[]): Promise<Row[]> {
  const sent = [
    client.query('begin read only'),
    ...statements.map((statement) => client.query(configFor(client, statement))),
    client.query('commit'),
  ];
  // The connection is not free before the last has answered.
  await Promise.allSettled(sent);
  return (await Promise.all(sent)).at(-2)?.rows ?? [];
}

function configFor(client: ClientBase, { text, values, isPrepared }: Statement): QueryConfig {
  const names = namesOn.get(client) ?? new Map<string, string>();
  namesOn.set(client, names);
  if (isPrepared && !names.has(text) && names.size < mostPrepared) names.set(text, nameOf(text));
  return { text, values, name: names.get(text) };
}

/** From the text, so that behind a pooler no name can stand for another client's statement. */
function nameOf(text: string): string {
  return `patchbay_${createHash('sha256').update(text).digest('hex').slice(0, 32)}`;
}
