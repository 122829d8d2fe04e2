import { randomUUID } from 'node:crypto';
import { bulkLimits, bulkPermissions, type BulkAction, type BulkOutcome } from '@patchbay/shared-api/rules';
import { sql, type Selectable } from 'kysely';
import type { Reverts } from '../audit/revert/Reverts';
import type { RevertsOf } from '../audit/revert/route';
import { attempt, rehearse } from '../core/database/attempt';
import type { Tx } from '../core/database/Database';
import type { BulkRows } from '../core/database/tables.generated';
import { withSettings } from '../core/database/withSettings';
import { defineJob, type JobHandler } from '../core/jobs/job';
import { queues } from '../core/jobs/queues';
import { actions } from './actions';
import type { Given } from './schemas';

interface Bulk {
  action: BulkAction;
  given: Given;
  status: string;
  user_id: string;
}
type Row = Selectable<BulkRows>;
interface Result {
  outcome: BulkOutcome;
  reason?: string;
}

const goOn = defineJob<{ id: string; partnerId: string }>('bulk.go_on', {
  queue: queues.bulk,
  topic: 'bulk_change',
  key: ({ id }) => id,
});
const forget = defineJob('bulk.forget', { queue: queues.upkeep, topic: 'upkeep', everyMinutes: 60 });

/** A transaction holds its rows' customers, and on the embedded database everyone. */
const batch = { rows: 25, ms: 250 };
/** Then other resellers get their turn. */
const turnMs = 20_000;

const steps: Record<string, { takes: BulkOutcome; ends: string; work: typeof revert } | undefined> = {
  previewing: { takes: 'waiting', ends: 'previewed', work: preview },
  applying: { takes: 'will_change', ends: 'applied', work: apply },
  reverting: { takes: 'changed', ends: 'reverted', work: revert },
};

/** Does the first rows at once, which for most changes is all, and leaves the rest to a job. */
export async function startStep(tx: Tx, reverts: Reverts, id: string, partnerId: string): Promise<void> {
  if (await workOnBatch(tx, reverts, id)) await goOn.enqueue(tx, { id, partnerId });
}

export function bulkJobs(revertsOf: RevertsOf): JobHandler[] {
  return [
    goOn.handledBy({
      async run(payload, transact) {
        const [reverts, until] = [await revertsOf(payload.partnerId), Date.now() + turnMs];
        while (await transact((tx) => workOnBatch(tx, reverts, payload.id)))
          if (Date.now() > until) return transact((tx) => goOn.enqueue(tx, payload));
      },
    }),
    forget.handledBy({ run: (_, transact) => transact(forgetOld) }),
  ];
}

/** A row's result commits with its change, so a crash neither skips nor repeats one. Returns whether any are left. */
async function workOnBatch(tx: Tx, reverts: Reverts, id: string): Promise<boolean> {
  const bulk = await tx
    .selectFrom('bulk_changes')
    .selectAll()
    .where('id', '=', id)
    .forNoKeyUpdate()
    .$castTo<Bulk>()
    .executeTakeFirst();
  const step = bulk && steps[bulk.status];
  if (!bulk || !step) return false;

  // By customer, which is the order in which those are locked everywhere.
  const rows = await tx
    .selectFrom('bulk_rows')
    .selectAll()
    .where((eb) => eb.and({ bulk_change_id: id, outcome: step.takes }))
    .orderBy('customer_id')
    .limit(batch.rows + 1)
    .execute();
  const until = Date.now() + batch.ms;
  for (const [index, row] of rows.entries()) {
    if (index === batch.rows || (index > 0 && Date.now() > until)) return true;
    const { outcome, reason = null } = await step.work(tx, bulk, row, reverts);
    await tx.updateTable('bulk_rows').set({ outcome, reason }).where('id', '=', row.id).execute();
  }
  await tx.updateTable('bulk_changes').set({ status: step.ends }).where('id', '=', id).execute();
  return false;
}

async function preview(tx: Tx, bulk: Bulk, row: Row): Promise<Result> {
  const result = await rehearse(tx, () => apply(tx, bulk, row));
  return result.outcome === 'changed' ? { outcome: 'will_change' } : result;
}

/** Each row is a change of its own in the audit log, which also tells whether anything was altered. */
async function apply(tx: Tx, { action, given, user_id }: Bulk, { id, record_id }: Row): Promise<Result> {
  const { change, isFinal } = actions[action];
  const settings = { user_id, change_id: id, revert_needs: isFinal ? '' : bulkPermissions[action] };
  const refusal = await attempt(tx, () => withSettings(tx, settings, () => change(tx, record_id, given)));
  if (refusal) return { outcome: 'refused', reason: refusal.inWords() };
  const entry = await tx.selectFrom('audit_log').select('id').where('change_id', '=', id).executeTakeFirst();
  return { outcome: entry ? 'changed' : 'unchanged' };
}

async function revert(tx: Tx, { user_id }: Bulk, { id }: Row, reverts: Reverts): Promise<Result> {
  const refusal = await attempt(tx, () =>
    withSettings(tx, { user_id, change_id: randomUUID() }, () => reverts.revert(tx, id)),
  );
  return refusal ? { outcome: 'not_reverted', reason: refusal.inWords() } : { outcome: 'reverted' };
}

async function forgetOld(tx: Tx): Promise<void> {
  const hours = sql<number>`case status when 'previewed' then ${bulkLimits.previewHours}::int else ${bulkLimits.keptDays * 24}::int end`;
  await tx
    .deleteFrom('bulk_changes')
    .where('created_at', '<', sql<Date>`now() - make_interval(hours => ${hours})`)
    .execute();
}
