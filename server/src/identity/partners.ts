import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';

/** Creates the partner that the transaction is scoped to: open one with a fresh id, then call this. */
export async function createPartner(tx: Tx, name: string): Promise<void> {
  await tx
    .insertInto('partners')
    .values({ id: sql<string>`current_partner_id()`, name, initials: initialsOf(name) })
    .execute();
}

function initialsOf(name: string): string {
  const firstLetters = name.match(/(?<!\S)[\p{L}\p{N}]/gu) ?? [];
  return firstLetters.slice(0, 2).join('').toUpperCase();
}
