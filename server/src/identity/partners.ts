import { sql, type Selectable } from 'kysely';
import type { Tx } from '../core/database/Database';
import type { Partners } from '../core/database/tables.generated';

/** Creates the partner that the transaction is scoped to: open one with a fresh id, then call this. */
export async function createPartner(tx: Tx, name: string): Promise<void> {
  await tx
    .insertInto('partners')
    .values({ id: sql<string>`current_partner_id()`, name, initials: initialsOf(name) })
    .execute();
}

/** Holds the transaction's partner until it ends, so that changes to its settings and team happen one at a time. */
export function lockPartner(tx: Tx): Promise<Selectable<Partners>> {
  return tx.selectFrom('partners').selectAll().forNoKeyUpdate().executeTakeFirstOrThrow();
}

function initialsOf(name: string): string {
  const firstLetters = name.match(/(?<!\S)[\p{L}\p{N}]/gu) ?? [];
  return firstLetters.slice(0, 2).join('').toUpperCase();
}
