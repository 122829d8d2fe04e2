// An import that fails, is undone, or whose server dies, leaves hidden rows behind.
import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import { defineJob, type JobHandler } from '../core/jobs/job';
import { queues } from '../core/jobs/queues';

const stalledAfterSeconds = 120;
const rowsPerTransaction = 1000;
/** A long sweep lets the reseller's other upkeep pass. */
const transactionsPerJob = 20;

const sweep = defineJob('sweep imports', { queue: queues.upkeep, topic: 'upkeep' });

export function sweepLater(tx: Tx, afterSeconds = stalledAfterSeconds): Promise<void> {
  return sweep.enqueue(tx, {}, { afterSeconds });
}

function running(tx: Tx) {
  return tx.selectFrom('imports').select('id').where('status', 'in', ['checking', 'writing']);
}

export async function isImporting(tx: Tx): Promise<boolean> {
  await abandonStalled(tx);
  return (await running(tx).executeTakeFirst()) !== undefined;
}

export async function abandonStalled(tx: Tx): Promise<void> {
  const stalled = running(tx)
    .where('updated_at', '<', sql<Date>`now() - make_interval(secs => ${stalledAfterSeconds})`)
    // One whose row is locked is in the middle of a long write.
    .forUpdate()
    .skipLocked();
  await tx.updateTable('imports').set({ status: 'failed' }).where('id', 'in', stalled).execute();
}

/** Removes some of what failed imports left. False once nothing is left. */
export async function discardSome(tx: Tx): Promise<boolean> {
  const { rows } = await sql<{ more: boolean }>`
    select discard_failed_imports(${rowsPerTransaction}) as more`.execute(tx);
  return rows[0]?.more === true;
}

export function sweepImports(): JobHandler {
  return sweep.handledBy({
    async run(_, transact) {
      // Asked first, so that one that fails during the sweep is not missed.
      const isRunning = await transact(isImporting);
      for (let turn = 0; turn < transactionsPerJob; turn++) {
        if (!(await transact(discardSome))) return isRunning ? transact(sweepLater) : undefined;
      }
      await transact((tx) => sweepLater(tx, 1));
    },
  });
}
