import { sql } from 'kysely';
import { recordAction } from '../../core/audit/recordAction';
import type { Db, Tx } from '../../core/database/Database';
import { conflict, notFound } from '../../core/http/Problem';
import { route } from '../../core/http/route';
import { impactRoute } from '../../core/list/impactRoute';
import { isImporting, sweepLater } from '../sweep';

const noun = 'finished import of calls';

function undoable(db: Db, ids: string[]) {
  return db
    .selectFrom('imports')
    .where('id', 'in', ids)
    .where('kind', '=', 'calls')
    .where('status', '=', 'done');
}

/** Its calls are hidden at once, as those of an import that failed are, and swept away in the same way. */
async function undoImport(tx: Tx, id: string): Promise<void> {
  const { created } = await undoable(tx, [id])
    .select('created')
    .forUpdate()
    .executeTakeFirstOrThrow(() => notFound(noun));
  // It would take the hidden calls for ones that are here already.
  if (await isImporting(tx)) throw conflict('Another import is running. Try again when it has finished.');
  await tx.updateTable('imports').set({ status: 'failed' }).where('id', '=', id).execute();
  await sweepLater(tx, 0);
  await recordAction(tx, {
    action: 'undo_import',
    resource: 'calls',
    resource_id: id,
    customer_id: null,
    details: { calls: String(created) },
  });
}

export const undoRoutes = [
  impactRoute({
    path: '/v2/imports/impact/undo',
    summary: 'Tell what undoing these imports of calls would remove',
    access: 'staff',
    permission: 'service.view',
    noun,
    subjects: (db, ids) => undoable(db, ids).select(['id', sql<null>`null`.as('name')]),
    effects: {
      calls_removed: (db, ids) =>
        db
          .selectFrom('calls')
          .select(sql<null>`null`.as('name'))
          .where('import_id', 'in', ids)
          .groupBy('switch_call_id'),
      logs_changed: (db, ids) =>
        db
          .selectFrom('customers')
          .select('display_name as name')
          .where('id', 'in', db.selectFrom('calls').select('customer_id').where('import_id', 'in', ids)),
    },
  }),
  route({
    method: 'POST',
    path: '/v2/imports/{import_id}/undo',
    summary: 'Remove the calls that an import added',
    access: 'staff',
    permission: 'settings.edit',
    handle: ({ params, transact }) => transact((tx) => undoImport(tx, params.import_id)),
  }),
];
