import { createHash } from 'node:crypto';
import { sql, type RawBuilder } from 'kysely';
import type { ClientBase, QueryConfig } from 'pg';
import type { Statement } from './Pool';

/** Each holds its plan in the database's memory. A connection plans any further ones each time. */
export const mostPrepared = 200;
export const preparedMark = '/* prepared */';

const namesOn = new WeakMap<ClientBase, Map<string, string>>();

/**
 * Has each connection keep the statement's plan. It is for one that is sent often, and whose best plan does not depend
 * on its values.
 */
export function prepared<Row>(statement: RawBuilder<Row>): RawBuilder<Row> {
  return sql`${sql.raw(preparedMark)}${statement}`;
}

/** The statement for node-postgres, which prepares one that has a name. */
export function configFor(client: ClientBase, { text, values }: Statement): QueryConfig {
  if (!text.startsWith(preparedMark)) return { text, values };
  const names = namesOn.get(client) ?? new Map<string, string>();
  namesOn.set(client, names);
  if (!names.has(text) && names.size < mostPrepared) names.set(text, nameOf(text));
  return { text, values, name: names.get(text) };
}

/** From the text, so that behind a pooler no name can stand for another client's statement. */
function nameOf(text: string): string {
  return `patchbay_${createHash('sha256').update(text).digest('hex').slice(0, 32)}`;
}
