// Which documents a switch lacks. Each runs in a transaction that acts for the operator, on that switch's behalf.
import { snapshotFormat, type RoutingDocument } from '@patchbay/shared-routing';
import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { digest } from '../../core/secrets';

const documentsAtOnce = 200;

export interface Change {
  id: string;
  kind: RoutingDocument['kind'];
  reseller_id: string;
  is_served: boolean;
}

/** How far a switch has come. */
export interface Position {
  epoch: string;
  version: number;
  startsOver: boolean;
}

export function spell({ epoch, version }: Position): string {
  return `${epoch}.${version}`;
}

/**
 * Reads what a switch says that it has. `edition` stands for whatever changes all documents and no row. A version that
 * was never sent shows that the database has gone back in time, and so that none from before can be believed.
 */
export async function positionOf(tx: Tx, name: string, edition: string, since = ''): Promise<Position> {
  const known = await tx
    .selectFrom('switches')
    .select(['epoch', sql<number>`sent_version::float8`.as('sent')])
    .where('name', '=', name)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow();
  const epochOf = (stored: string): string => digest(`${snapshotFormat} ${edition} ${stored}`).slice(0, 12);
  const [, epoch, digits] = /^(.+)\.(\d{1,15})$/.exec(since) ?? [];
  const version = Number(digits);
  const update = tx.updateTable('switches').where('name', '=', name);
  if (epoch === epochOf(known.epoch) && version <= known.sent) {
    await update.set({ applied_version: version }).execute();
    return { epoch, version, startsOver: false };
  }

  await sql`select note_missing_documents()`.execute(tx);
  const renewed = await update
    .set({ applied_version: 0, ...(epoch === epochOf(known.epoch) && { epoch: sql`default` }) })
    .returning('epoch')
    .executeTakeFirstOrThrow();
  return { epoch: epochOf(renewed.epoch), version: 0, startsOver: true };
}

export interface Changes {
  changes: Change[];
  /** Of the last of them, or if that was all, of the last change to any switch's documents. */
  version: number;
  isComplete: boolean;
}

/** Every switch hears of a reseller, since the one that it has left must forget it. */
export async function changesAfter(tx: Tx, after: number): Promise<Changes> {
  const { rows } = await sql<{ latest: number; changes: (Change & { version: number })[] }>`
    select (select coalesce(max(version), 0)::float8 from routing_documents) as latest, coalesce(jsonb_agg(page order by version), '[]') as changes
      from (select id, kind, reseller_id, version, reseller_id in (select served_resellers()) as is_served
              from routing_documents
             where version > ${after} and (kind = 'reseller' or reseller_id in (select served_resellers()))
             order by version limit ${documentsAtOnce}) as page`.execute(tx);
  const { latest = after, changes = [] } = rows[0] ?? {};
  const isComplete = changes.length < documentsAtOnce;
  return { changes, isComplete, version: isComplete ? latest : (changes.at(-1)?.version ?? after) };
}

export async function noteSent(tx: Tx, name: string, version: number): Promise<void> {
  await tx
    .updateTable('switches')
    .set({ sent_version: version })
    .where('name', '=', name)
    .where(sql<boolean>`sent_version < ${version}`)
    .execute();
}
