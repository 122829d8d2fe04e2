import { sql, type RawBuilder } from 'kysely';
import { dayMs } from '../../catalogue/dates';
import type { Tx } from '../../core/database/Database';
import { notFound } from '../../core/http/Problem';
import { accrualsOf, unwrittenCharges, type CustomerCharge } from '../charges/accrue';
import { billingStart } from '../settings/settings';
import { chargesWhere, isToBill, usageSums } from './contents';
import type { UsageSum } from './lines';
import { priceBills } from './price';
import type { UpcomingInvoice } from './schemas';

/** A renewal that is further off than a month is not on the next invoice. */
const lookAheadMs = 31 * dayMs;

/** All that no finalized invoice holds yet, with the next term of each subscription that has none among it. */
export async function upcomingInvoice(tx: Tx, customerId: string, now: Date): Promise<UpcomingInvoice> {
  const { currency, unrated_calls } = await tx
    .selectFrom('customers')
    .select('currency')
    .select(
      sql<number>`(select count(*)::int from usage_records where customer_id = customers.id and amount is null)`.as(
        'unrated_calls',
      ),
    )
    .where('id', '=', customerId)
    .executeTakeFirstOrThrow(() => notFound('customer'));
  const start = await billingStart(tx);
  const account = { customer_id: customerId, currency };
  const charges = start ? await comingCharges(tx, account, start, now) : [];
  const usage = start ? await comingUsage(tx, account, start) : [];
  const [priced] = await priceBills(tx, [{ ...account, charges, usage }], now);
  const { lines = [], subtotal = 0, taxes = [], tax = 0, is_tax_known = false } = priced ?? {};
  return {
    currency,
    lines,
    subtotal,
    taxes,
    tax,
    is_tax_known,
    total: subtotal + tax,
    unrated_calls,
    is_billing_on: start !== null,
  };
}

type Account = Pick<CustomerCharge, 'customer_id' | 'currency'>;

const draftOf = ({ customer_id, currency }: Account): RawBuilder<string> =>
  sql`(select id from invoices where (customer_id, currency, status) = (${customer_id}, ${currency}, 'draft'))`;

async function comingCharges(tx: Tx, account: Account, start: Date, now: Date): Promise<CustomerCharge[]> {
  const { customer_id, currency } = account;
  const written = await chargesWhere(
    tx,
    sql`currency = ${currency} and (customer_id = ${customer_id} and invoice_id is null or invoice_id = ${draftOf(account)})`,
  );
  const horizon = new Date(now.getTime() + lookAheadMs);
  const unwritten = (await accrualsOf(tx, [customer_id], start)).flatMap((accrual) => {
    const charges = unwrittenCharges(accrual, start, horizon);
    const terms = [
      ...written.filter(({ subscription_id }) => subscription_id === accrual.id),
      ...charges,
    ].filter(({ kind }) => kind === 'plan');
    const first = terms[0]?.due_at ?? horizon;
    return charges.filter(({ due_at }) => due_at <= now || due_at <= first);
  });
  return [...written, ...unwritten.filter((charge) => charge.currency === currency)];
}

function comingUsage(tx: Tx, account: Account, start: Date): Promise<UsageSum[]> {
  return usageSums(
    tx,
    sql`select customer_id as owner, month, meter, sum(amount) as amount from (
          select id, customer_id, month, meter, amount - coalesce(billed_amount, 0) as amount from usage_records as usage
           where (customer_id, currency) = (${account.customer_id}, ${account.currency}) and ${isToBill(start)}
           union all
          select id, usage.customer_id, month, meter, held.amount
            from invoice_usage as held join usage_records as usage on usage.id = usage_id
           where invoice_id = ${draftOf(account)}) as parts
         group by id, customer_id, month, meter`,
  );
}
