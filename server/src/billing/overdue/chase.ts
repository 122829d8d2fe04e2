import { minimumOnlinePayment } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import { databaseNow } from '../../catalogue/dates';
import type { Transact, Tx } from '../../core/database/Database';
import { defineJob, type JobHandler } from '../../core/jobs/job';
import { queues } from '../../core/jobs/queues';
import { updateCustomer } from '../../customers/customers';
import { lockAccounts } from '../lockAccounts';
import { overdueLetter } from './mail';
import { readPolicy } from './policy';
import { announceable, nextStep, reminderDue, type Policy } from './steps';

interface Debt {
  id: string;
  due_at: Date;
  last_reminder: number | null;
  /** It was already overdue when staff overrode a suspension. */
  is_excused: boolean;
}

const chasing = defineJob('billing.chase_overdue', {
  queue: queues.billing,
  topic: 'billing',
  everyMinutes: 60,
});

export function chaseOverdue(): JobHandler {
  return chasing.handledBy({ run: async (_, transact) => chase(transact, await transact(databaseNow)) });
}

/** Takes each customer who has something overdue one step on, if a step is due. */
export async function chase(transact: Transact, now: Date): Promise<void> {
  const { reminder_days, suspend_after_days } = await transact(readPolicy);
  if (reminder_days.length === 0 && suspend_after_days === null) return;
  const { rows } = await transact((tx) =>
    sql<{ customer_id: string }>`
      select customer_id from invoices where status = 'open' and due_at < ${now}
      union select customer_id from suspensions where status = 'announced'`.execute(tx),
  );
  for (const { customer_id } of rows) await transact((tx) => chaseCustomer(tx, customer_id, now));
}

async function chaseCustomer(tx: Tx, customerId: string, now: Date): Promise<void> {
  await lockAccounts(tx, [customerId]);
  const { status, is_paying } = await tx
    .selectFrom('customers')
    .select('status')
    .select(
      sql<boolean>`exists (select from checkouts where customer_id = customers.id and status = 'pending')`.as(
        'is_paying',
      ),
    )
    .where('id', '=', customerId)
    .executeTakeFirstOrThrow();
  if (is_paying) return;
  const policy = await readPolicy(tx);
  const { rows: debts } = await sql<Debt>`
    select id, due_at, (select day from invoice_reminders where invoice_id = invoices.id) as last_reminder,
           exists (select from suspensions where customer_id = invoices.customer_id and status = 'overridden'
                      and ended_at >= invoices.due_at) as is_excused
      from invoices where customer_id = ${customerId} and status = 'open' and due_at < ${now}
       and amount_due >= ${minimumOnlinePayment}
     order by due_at, sequence`.execute(tx);
  const cause = status === 'enabled' ? debts.find(({ is_excused }) => !is_excused) : undefined;
  const wasWritten = await advanceSuspension(tx, customerId, policy, cause, now);
  if (status === 'deleted') return;

  for (const debt of debts) {
    const day = reminderDue(policy, debt.due_at, debt.last_reminder, now);
    if (day === undefined) continue;
    await tx
      .insertInto('invoice_reminders')
      .values({ invoice_id: debt.id, day })
      .onConflict((clash) => clash.column('invoice_id').doUpdateSet({ day }))
      .execute();
    if (!(wasWritten && debt === cause))
      await overdueLetter.enqueue(tx, { kind: 'reminder', invoiceId: debt.id });
  }
}

/** True if it wrote to the customer, which then stands for that invoice's reminder. */
async function advanceSuspension(
  tx: Tx,
  customer_id: string,
  policy: Policy,
  cause: Debt | undefined,
  now: Date,
): Promise<boolean> {
  const current = await tx
    .selectFrom('suspensions')
    .selectAll()
    .where('customer_id', '=', customer_id)
    .where('ended_at', 'is', null)
    .forUpdate()
    .executeTakeFirst();
  if (current) {
    if (current.status === 'suspended') return false;
    const step = cause?.id === current.invoice_id ? nextStep(policy, cause.due_at, current, now) : 'withdraw';
    if (step === 'wait') return false;
    const change = tx.updateTable('suspensions').where('id', '=', current.id);
    if (step === 'suspend') {
      await updateCustomer(tx, customer_id, { status: 'suspended' });
      await change.set({ status: 'suspended', starts_at: now }).execute();
      await overdueLetter.enqueue(tx, {
        kind: 'suspended',
        invoiceId: current.invoice_id,
        suspensionId: current.id,
      });
      return true;
    }
    await change.set({ status: 'withdrawn', ended_at: now }).execute();
  }
  const starts_at = cause && announceable(policy, cause.due_at, now);
  if (!cause || !starts_at) return false;
  const { id } = await tx
    .insertInto('suspensions')
    .values({ customer_id, invoice_id: cause.id, starts_at })
    .returning('id')
    .executeTakeFirstOrThrow();
  await overdueLetter.enqueue(tx, { kind: 'notice', invoiceId: cause.id, suspensionId: id });
  return true;
}
