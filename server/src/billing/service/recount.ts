import { sql } from 'kysely';
import { databaseNow } from '../../catalogue/dates';
import { recountService } from '../../catalogue/subscriptions/subscriptions';
import type { Db, Tx } from '../../core/database/Database';
import { inBatches } from '../../core/inBatches';
import { defineJob, type JobHandler } from '../../core/jobs/job';
import { queues } from '../../core/jobs/queues';
import { lockAccounts } from '../lockAccounts';

const recounting = defineJob('billing.recount_service', {
  queue: queues.billing,
  topic: 'billing',
  everyMinutes: 15,
});

/** The subscriptions that follow the service, and whose quantities are no longer what is in it. */
function outOfStep(db: Db, customerIds?: string[]): Promise<{ id: string; customer_id: string }[]> {
  return db
    .selectFrom('subscriptions')
    .innerJoin('service_gaps as gaps', 'gaps.id', 'customer_id')
    .select(['subscriptions.id', 'customer_id'])
    .where('follows_service', '=', true)
    .where(sql<boolean>`coalesce(least(cancelled_at, last_cycle_end) > now(), true)`)
    .where(sql<boolean>`(is_underbilled or seats <> seats_paid or numbers <> numbers_paid)`)
    .$if(customerIds !== undefined, (query) =>
      query.where(sql<boolean>`customer_id = any (${customerIds}::uuid[])`),
    )
    .execute();
}

export async function recountCustomers(tx: Tx, customerIds: string[], now: Date): Promise<void> {
  await lockAccounts(tx, customerIds);
  for (const { id } of await outOfStep(tx, customerIds)) await recountService(tx, id, now);
}

export function recountSubscriptions(): JobHandler {
  return recounting.handledBy({
    async run(_, transact) {
      const customers = (await transact((tx) => outOfStep(tx))).map(({ customer_id }) => customer_id);
      for (const batch of inBatches(customers, 10))
        await transact(async (tx) => recountCustomers(tx, batch, await databaseNow(tx)));
    },
  });
}
