import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { databaseNow } from '../dates';
import { draftOf, type Draft, type StoredDraft } from './draft';

/** A subscription as it stood until `replaced_at`, or as it stands. */
export interface Version {
  draft: Draft;
  replaced_at: Date | null;
}

export interface History {
  id: string;
  customer_id: string;
  /** Oldest first. The first has no beginning, and the last no end. */
  versions: Version[];
}

export async function keepVersion(tx: Tx, id: string, before: Draft, replacedAt: Date): Promise<void> {
  await tx
    .insertInto('subscription_versions')
    .values({
      subscription_id: id,
      position: sql`(select count(*) from subscription_versions where subscription_id = ${id})`,
      replaced_at: replacedAt,
      draft: JSON.stringify(before),
    })
    .execute();
}

/** A subscription as it stood before its last change. */
export async function lastVersion(tx: Tx, id: string): Promise<Version & { replaced_at: Date }> {
  const { draft, replaced_at } = await tx
    .selectFrom('subscription_versions')
    .select(['draft', 'replaced_at'])
    .where('subscription_id', '=', id)
    .orderBy('position', 'desc')
    .limit(1)
    .$castTo<{ draft: StoredDraft; replaced_at: Date }>()
    .executeTakeFirstOrThrow();
  return { draft: draftOf(draft), replaced_at };
}

/**
 * When a change takes effect. A transaction's clock stops as it begins, so while it waited for the customer's lock,
 * another change or a billing run may have gone past that moment.
 */
export async function timeOfChange(tx: Tx, id: string, wanted?: Date): Promise<Date> {
  const { time } = await tx
    .selectNoFrom(
      sql<Date>`greatest(
        ${wanted ?? (await databaseNow(tx))}::timestamptz,
        (select max(replaced_at) from subscription_versions where subscription_id = ${id}),
        (select until + interval '1 millisecond' from accruals where subscription_id = ${id}))`.as('time'),
    )
    .executeTakeFirstOrThrow();
  return time;
}

export async function historiesOf(tx: Tx, customerIds: string[]): Promise<History[]> {
  const { rows } = await sql<
    Omit<History, 'versions'> & {
      present: StoredDraft;
      earlier: { draft: StoredDraft; replaced_at: string }[];
    }
  >`
    select id, customer_id, to_jsonb(held) as present,
           (select coalesce(jsonb_agg(jsonb_build_object('draft', draft, 'replaced_at', replaced_at) order by position), '[]')
              from subscription_versions where subscription_id = held.id) as earlier
      from subscriptions as held
     where customer_id = any (${customerIds}::uuid[])
     order by created_at, id`.execute(tx);
  return rows.map(({ present, earlier, ...subscription }) => ({
    ...subscription,
    versions: [
      ...earlier.map(({ draft, replaced_at }) => ({
        draft: draftOf(draft),
        replaced_at: new Date(replaced_at),
      })),
      { draft: draftOf(present), replaced_at: null },
    ],
  }));
}
