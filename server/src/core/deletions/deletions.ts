import { restorableDays } from '@patchbay/shared-api/rules';
import { sql, type Insertable, type Selectable } from 'kysely';
import { Type } from 'typebox';
import type { Tx } from '../database/Database';
import type { Deletions } from '../database/tables.generated';
import { deleteFiles } from '../files/files';
import { defineResource } from '../list/resource';
import { id, nullable, object, oneOf, timestamp } from '../schema';
import { Kept } from './Kept';

export type Deletion = Selectable<Deletions>;

const restorableUntil = sql<Date>`deletions.created_at + make_interval(hours => ${sql.lit(restorableDays * 24)})`;

export const deletions = defineResource({
  name: 'Deletion',
  noun: 'deletion',
  schema: object({
    id: { ...id(), description: "The customer's or the line's" },
    kind: oneOf(['customer', 'line']),
    name: nullable(Type.String()),
    customer_id: id(),
    customer_name: Type.String(),
    deleted_by: nullable(Type.String()),
    created_at: timestamp(),
    restorable_until: timestamp(),
  }),
  source: (db) =>
    db
      .selectFrom('deletions')
      .innerJoin('customers', 'customers.id', 'deletions.customer_id')
      .selectAll('deletions')
      .select(['display_name as customer_name', restorableUntil.as('restorable_until')])
      .select(sql`search_key(coalesce(name, '')) || ' ' || customers.search`.as('search'))
      .where(restorableUntil, '>', sql<Date>`now()`),
  searchable: true,
});

/** Records a deletion. `work` keeps what it will need, and then deletes. */
export async function deleteRestorably(
  tx: Tx,
  deletion: Insertable<Deletions>,
  work: (kept: Kept) => Promise<void>,
): Promise<void> {
  await tx.insertInto('deletions').values(deletion).execute();
  await work(new Kept(tx, deletion.id));
}

export function findDeletion(
  tx: Tx,
  kind: 'customer' | 'line',
  deletedId: string,
): Promise<Deletion | undefined> {
  return tx
    .selectFrom('deletions')
    .selectAll()
    .where('id', '=', deletedId)
    .where('kind', '=', kind)
    .where(restorableUntil, '>', sql<Date>`now()`)
    .executeTakeFirst();
}

/** Runs `work`, and forgets the deletion. Returns what was left out. Hold the customer's lock. */
export async function undelete(
  tx: Tx,
  deletion: Deletion,
  work: (kept: Kept) => Promise<void>,
): Promise<string[]> {
  const kept = new Kept(tx, deletion.id);
  await work(kept);
  await forgetDeletion(tx, deletion);
  return kept.notices;
}

export function lapsedDeletions(tx: Tx): Promise<Deletion[]> {
  return tx
    .selectFrom('deletions')
    .selectAll()
    .where(restorableUntil, '<=', sql<Date>`now()`)
    .orderBy('created_at')
    .execute();
}

/** Erases what was kept, with its files, and the values that the audit log has of it. */
export async function eraseKept(tx: Tx, { id: deletionId }: Deletion): Promise<void> {
  const { rows } = await sql<{ file_id: string }>`
    with erased as (delete from kept_rows where deletion_id = ${deletionId} returning file_id)
    select file_id from erased where file_id is not null`.execute(tx);
  for (let start = 0; start < rows.length; start += 1000)
    await deleteFiles(
      tx,
      rows.slice(start, start + 1000).map(({ file_id }) => file_id),
    );
  await sql`select erase_audited_values(${deletionId})`.execute(tx);
}

export async function forgetDeletion(tx: Tx, { id: deletionId }: Deletion): Promise<void> {
  await tx.deleteFrom('deletions').where('id', '=', deletionId).execute();
}
