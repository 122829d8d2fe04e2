import { sql } from 'kysely';
import { databaseNow } from '../../catalogue/dates';
import type { Transact, Tx } from '../../core/database/Database';
import { defineJob, type JobHandler } from '../../core/jobs/job';
import { queues } from '../../core/jobs/queues';
import { fillDrafts } from '../invoices/drafts';
import { issue } from '../invoices/finalize';
import { catchUpRating } from '../rating/catchUp';
import { recountCustomers } from '../service/recount';
import { readSettings, requireBillingStart } from '../settings/settings';
import { nextRunAfter } from './nextRun';

const billing = { queue: queues.billing, topic: 'billing' } as const;
const running = defineJob<{ runId: string }>('billing.run', billing);
const scheduling = defineJob('billing.start_scheduled_run', { ...billing, everyMinutes: 30 });

/** An edit of one of these customers waits for their transaction. */
const customersAtOnce = 25;
/** Well within the queue's time limit. A longer run goes on in another job. */
const longestJobMs = 120_000;

interface Order {
  /** Finalizes the drafts that have no warning. */
  finalize: boolean;
  is_scheduled?: boolean;
  /** How long the caller means to work on it, after which a job takes over. */
  headStartSeconds?: number;
}

/** Returns the run's id. A job sees it through, whatever becomes of the caller. */
export async function startRun(
  tx: Tx,
  { finalize, is_scheduled = false, headStartSeconds = 0 }: Order,
  now: Date,
): Promise<string> {
  await requireBillingStart(tx);
  const { id } = await tx
    .insertInto('billing_runs')
    .values({
      as_of: now,
      created_at: now,
      finalize,
      is_scheduled,
      customers: sql`(select count(*) from customers)`,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await running.enqueue(tx, { runId: id }, { afterSeconds: headStartSeconds });
  return id;
}

/** Works on a run until it is done, which it returns, or until `deadline`. Any number of servers may do so at once. */
export async function advanceRun(transact: Transact, id: string, deadline = Infinity): Promise<boolean> {
  await catchUpRating(transact);
  while (Date.now() < deadline) if (await transact((tx) => billNextCustomers(tx, id))) return true;
  return false;
}

/** Returns whether the run is done. Its progress commits with the drafts, so a crash loses and repeats nothing. */
export async function billNextCustomers(tx: Tx, id: string): Promise<boolean> {
  const run = await tx
    .selectFrom('billing_runs')
    .selectAll()
    .where('id', '=', id)
    .forUpdate()
    .executeTakeFirstOrThrow();
  if (run.status === 'done') return true;
  const customers = await tx
    .selectFrom('customers')
    .select('id')
    .$if(run.last_customer !== null, (query) => query.where('id', '>', run.last_customer))
    .orderBy('id')
    .limit(customersAtOnce)
    .execute();
  const ids = customers.map((customer) => customer.id);

  await recountCustomers(tx, ids, run.as_of);
  const drafted = await fillDrafts(tx, ids, run.as_of);
  const ready = run.finalize ? await withoutWarnings(tx, drafted.ids) : [];
  await issue(tx, ready, run.as_of);

  const isDone = ids.length < customersAtOnce;
  await tx
    .updateTable('billing_runs')
    .set({
      status: isDone ? 'done' : 'running',
      last_customer: ids.at(-1),
      checked: run.checked + ids.length,
      created: run.created + drafted.created,
      finalized: run.finalized + ready.length,
    })
    .where('id', '=', id)
    .execute();
  return isDone;
}

async function withoutWarnings(tx: Tx, ids: string[]): Promise<string[]> {
  const drafts = await tx
    .selectFrom('invoices')
    .select('id')
    .where(sql<boolean>`id = any (${ids}::uuid[]) and warnings = '{}'`)
    .execute();
  return drafts.map(({ id }) => id);
}

export async function startRunIfDue(tx: Tx, now: Date): Promise<void> {
  const due = await tx
    .selectFrom('billing_settings')
    .select('id')
    .where('next_run_at', '<=', now)
    .forNoKeyUpdate()
    .executeTakeFirst();
  if (!due) return;
  const settings = await readSettings(tx);
  await tx
    .updateTable('billing_settings')
    .set({ next_run_at: nextRunAfter(settings, now) })
    .execute();
  if (settings.starts_at) await startRun(tx, { finalize: settings.auto_finalize, is_scheduled: true }, now);
}

export function runJobs(): JobHandler[] {
  return [
    running.handledBy({
      async run({ runId }, transact) {
        const isDone = await advanceRun(transact, runId, Date.now() + longestJobMs);
        if (!isDone) await transact((tx) => running.enqueue(tx, { runId }));
      },
    }),
    scheduling.handledBy({
      run: (_, transact) => transact(async (tx) => startRunIfDue(tx, await databaseNow(tx))),
    }),
  ];
}
