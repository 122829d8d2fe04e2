import { sql } from 'kysely';
import { Type } from 'typebox';
import { defineResource } from '../../core/list/resource';
import { id, object, timestamp } from '../../core/schema';
import { inCents } from '../money';

/** A day that has begun counts, so whatever is overdue is at least one day late. */
const daysLate = sql`ceil(extract(epoch from now() - due_at) / 86400)`;
const late = (from: number, to: number) =>
  sql<number>`coalesce(sum(amount_due) filter (where ${daysLate} between ${sql.lit(from)} and ${sql.lit(to)}), 0)::float8`;
const never = 1_000_000;

export const aging = defineResource({
  name: 'AgedBalance',
  noun: 'balance',
  schema: object({
    id: id(),
    created_at: timestamp(),
    customer_id: id(),
    customer_name: Type.String(),
    account_number: Type.String(),
    currency: Type.String(),
    current: inCents('Not yet due'),
    days_1_30: inCents(),
    days_31_60: inCents(),
    days_61_90: inCents(),
    over_90: inCents(),
    overdue: inCents(),
    total: inCents(),
  }),
  source: (db) =>
    db
      .selectFrom('invoices')
      .innerJoin('customers', 'customers.id', 'customer_id')
      .where('invoices.status', '=', 'open')
      .groupBy(['customer_id', 'customers.id', 'invoices.currency'])
      .select(['customer_id', 'display_name as customer_name', 'account_number', 'invoices.currency'])
      .select(['customers.created_at', 'customers.search'])
      .select([
        sql<string>`md5(customer_id || invoices.currency)::uuid`.as('id'),
        late(-never, 0).as('current'),
        late(1, 30).as('days_1_30'),
        late(31, 60).as('days_31_60'),
        late(61, 90).as('days_61_90'),
        late(91, never).as('over_90'),
        late(1, never).as('overdue'),
        sql<number>`sum(amount_due)::float8`.as('total'),
      ]),
  searchable: true,
  defaultSort: '-overdue',
});
