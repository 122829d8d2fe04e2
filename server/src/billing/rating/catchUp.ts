import { sql } from 'kysely';
import type { Transact, Tx } from '../../core/database/Database';
import { defineJob, type JobHandler } from '../../core/jobs/job';
import { queues } from '../../core/jobs/queues';
import { lockUsage } from '../lockUsage';
import { hasWork, requeueUnrated, takeQueued } from './queue';
import { rateUses } from './rateUses';

/** Few enough that an invoice which waits for the lock hardly notices. */
const callsPerTransaction = 4000;
/** A backlog goes over several runs, and other resellers' upkeep gets its turn between them. */
const longestRunMs = 120_000;

const rate = defineJob('billing.rate_calls', { queue: queues.upkeep, topic: 'upkeep', everyMinutes: 5 });

/** Rates what has been reported, of one customer or of all, in short transactions of its own. */
export async function catchUpRating(transact: Transact, customerId?: string): Promise<void> {
  while (await transact((tx) => rateSome(tx, customerId)));
}

/** The same for all customers, inside a transaction that is open already. */
export async function rateAll(tx: Tx): Promise<void> {
  while (await rateSome(tx));
}

export function ratingJob(): JobHandler {
  return rate.handledBy({
    async run(_, transact) {
      const until = Date.now() + longestRunMs;
      while (Date.now() < until && (await transact((tx) => rateSome(tx))));
    },
  });
}

/** True if there may be more. */
async function rateSome(tx: Tx, customerId?: string): Promise<boolean> {
  if (!(await hasWork(tx, customerId))) return false;
  await lockUsage(tx);
  // Read under the lock, which whoever moves the start holds too.
  const settings = await tx.selectFrom('billing_settings').select('starts_at').executeTakeFirst();
  // Statistics lag behind a queue and an import, and every step here is a look-up by index.
  await sql`set local enable_seqscan = off`.execute(tx);
  await requeueUnrated(tx);
  const queued = await takeQueued(tx, callsPerTransaction, customerId);
  if (settings?.starts_at && queued.count > 0) await rateUses(tx, queued, settings.starts_at);
  await sql`set local enable_seqscan to default`.execute(tx);
  return queued.count === callsPerTransaction;
}
