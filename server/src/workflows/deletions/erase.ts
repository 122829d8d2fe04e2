import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { eraseKept, forgetDeletion, lapsedDeletions, type Deletion } from '../../core/deletions/deletions';
import { defineJob, type JobHandler } from '../../core/jobs/job';
import { queues } from '../../core/jobs/queues';
import { lockAnyCustomer } from '../../customers/customers';
import { eraseContactDetails } from '../../customers/restore';

const erase = defineJob('deletions.erase', { queue: queues.upkeep, topic: 'upkeep', everyMinutes: 60 });

/** What stays in place while a deleted customer can be restored. A line's settings go with it. */
const dormant = [
  'phone_lines',
  'contacts',
  'customer_notes',
  'locations',
  'user_groups',
  'business_defaults',
] as const;

/** Erases the customers and lines that are past restoring, but for their calls and invoices. */
export function eraseDeleted(): JobHandler {
  return erase.handledBy({
    async run(_, transact) {
      // One that fails must not keep the later ones from being erased.
      const failures: unknown[] = [];
      for (const deletion of await transact(lapsedDeletions))
        await transact((tx) => eraseOne(tx, deletion)).catch((error) => failures.push(error));
      if (failures.length > 0) throw failures[0];
    },
  });
}

async function eraseOne(tx: Tx, deletion: Deletion): Promise<void> {
  await lockAnyCustomer(tx, deletion.customer_id);
  // A restore that began just in time may have had the lock first.
  if (!(await tx.selectFrom('deletions').select('id').where('id', '=', deletion.id).executeTakeFirst()))
    return;
  await eraseKept(tx, deletion);
  if (deletion.kind === 'customer') {
    for (const table of dormant) await tx.deleteFrom(table).where('customer_id', '=', deletion.id).execute();
    if (await isStillBilled(tx, deletion)) return;
    await eraseContactDetails(tx, deletion.id);
  }
  await forgetDeletion(tx, deletion);
}

/** A last invoice needs an address, and an unpaid one somewhere to send its reminders. */
async function isStillBilled(tx: Tx, { id, created_at }: Deletion): Promise<boolean> {
  const { isBilled } = await tx
    .selectNoFrom(
      sql<boolean>`exists (select from invoices where customer_id = ${id} and status in ('draft', 'open'))
        or exists (select from billing_settings where starts_at <= ${created_at})
          and not exists (select from billing_runs where as_of > ${created_at} and status = 'done')`.as(
        'isBilled',
      ),
    )
    .executeTakeFirstOrThrow();
  return isBilled;
}
