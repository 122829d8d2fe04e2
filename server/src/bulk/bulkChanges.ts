import { bulkLimits, bulkPermissions } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import { recordAction } from '../core/audit/recordAction';
import type { Tx } from '../core/database/Database';
import { conflict, invalid } from '../core/http/Problem';
import { requirePermission } from '../core/http/requirePermission';
import type { Actor } from '../core/http/route';
import { queryReader } from '../core/http/validation';
import { refuseGuarded } from '../core/list/listOrExport';
import { get } from '../core/list/read';
import { listQuery } from '../core/list/schemas';
import { column, from, where } from '../core/list/select';
import { actions } from './actions';
import { bulkChanges, type NewBulkChange } from './schemas';

/** Fixes which records it is for, so that what is applied is what was previewed. Returns its id. */
export async function addBulkChange(
  tx: Tx,
  actor: Actor,
  { action, filter, ...given }: NewBulkChange,
): Promise<string> {
  requirePermission(actor, bulkPermissions[action]);
  const { resource, name, customer, takes } = actions[action];
  const extra = Object.keys(given).find((field) => field !== takes);
  if (extra) throw invalid({ [extra]: 'This field is not known here.' });
  if (takes && Object.keys(given[takes] ?? {}).length === 0)
    throw invalid({ [takes]: 'This field is required.' });
  const criteria = queryReader(listQuery(resource))(filter);
  refuseGuarded(actor, resource, criteria);

  const { id } = await tx
    .insertInto('bulk_changes')
    .values({ action, given: JSON.stringify(given) })
    .returning('id')
    .executeTakeFirstOrThrow();
  const { rows } = await sql<{ count: number }>`
    with added as (
      insert into bulk_rows (bulk_change_id, record_id, customer_id, name)
      select ${id}::uuid, ${column('id')}, ${column(customer)}, ${name}
        from ${from(tx, resource)} where ${where(resource, { ...criteria })} limit ${bulkLimits.rows + 1}
      returning id)
    select count(*)::int from added`.execute(tx);
  if (Number(rows[0]?.count) > bulkLimits.rows)
    throw invalid({ filter: `One change can be made to ${bulkLimits.rows} records. Narrow the filter.` });
  return id;
}

export async function beginApplying(tx: Tx, actor: Actor, id: string): Promise<void> {
  if (!(await advance(tx, actor, id, 'previewed', 'applying')))
    throw conflict('Only a bulk change whose preview is complete can be applied, and only once.');
  await recordAction(tx, { action: 'apply', resource: 'bulk_changes', resource_id: id, customer_id: null });
}

export async function beginReverting(tx: Tx, actor: Actor, id: string): Promise<void> {
  if (actions[(await get(tx, bulkChanges, id)).action].isFinal)
    throw conflict('This change cannot be reverted.');
  if (!(await advance(tx, actor, id, 'applied', 'reverting')))
    throw conflict('Only a bulk change that has been applied can be reverted, and only once.');
  await recordAction(tx, { action: 'revert', resource: 'bulk_changes', resource_id: id, customer_id: null });
}

/** Of two people who ask at once, one gets false. */
async function advance(tx: Tx, actor: Actor, id: string, present: string, status: string): Promise<boolean> {
  requirePermission(actor, bulkPermissions[(await get(tx, bulkChanges, id)).action]);
  const advanced = await tx
    .updateTable('bulk_changes')
    .set({ status, user_id: actor.userId, user_name: sql`current_actor_name()` })
    .where('id', '=', id)
    .where('status', '=', present)
    .returning('id')
    .executeTakeFirst();
  return advanced !== undefined;
}
