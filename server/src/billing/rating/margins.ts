import { sql, type RawBuilder } from 'kysely';
import { Type, type Static } from 'typebox';
import { route } from '../../core/http/route';
import { exportableQuery, listOrExport } from '../../core/list/listOrExport';
import { defineResource, itemOf } from '../../core/list/resource';
import { pageOf } from '../../core/list/schemas';
import { object } from '../../core/schema';
import { catchUpRating } from './catchUp';
import { Margin } from './schemas';

/** Without a month, the one that is running. */
function marginsOf(month?: string): RawBuilder<Static<typeof Margin>> {
  const first = sql`coalesce(${month ? `${month}-01` : null}::timestamp, date_trunc('month', now() at time zone 'UTC'))`;
  const isInMonth = (column: string): RawBuilder<boolean> =>
    sql`${sql.ref(column)} >= ${first} at time zone 'UTC' and ${sql.ref(column)} < (${first} + interval '1 month') at time zone 'UTC'`;
  return sql`(
    select customer_id || '-' || sums.currency as id, display_name as customer_name, search, sums.*,
           invoiced - credited - cost as margin
      from (select customer_id, currency, sum(invoiced)::float8 as invoiced, sum(credited)::float8 as credited,
                   round(sum(cost) * 100)::float8 as cost, sum(unknown)::int as calls_without_cost
              from (select customer_id, currency, subtotal as invoiced, 0 as credited, 0 as cost, 0 as unknown
                      from invoices where status <> 'void' and ${isInMonth('issued_at')}
                     union all
                    select notes.customer_id, notes.currency, 0, notes.subtotal, 0, 0
                      from credit_notes as notes join invoices on invoices.id = invoice_id
                     where status <> 'void' and ${isInMonth('notes.created_at')}
                     union all
                    select customer_id, currency, 0, 0, coalesce(sum(cost), 0), count(*) filter (where cost is null)
                      from usage_records where month = ${first}::date group by customer_id, currency) as parts
             group by customer_id, currency) as sums
      join customers on customers.id = customer_id)`;
}

const margins = defineResource({
  name: 'Margin',
  noun: 'margin',
  schema: Margin,
  source: () => marginsOf(),
  searchable: true,
  defaultSort: 'margin',
});

export const marginsRoute = route({
  method: 'GET',
  path: '/v2/margins',
  summary: "List each customer's margin in a month, lowest first",
  access: 'staff',
  permission: 'billing.view',
  query: object({
    month: Type.Optional(
      Type.String({
        pattern: '^2\\d{3}-(0[1-9]|1[0-2])$',
        description: 'Such as 2026-03. This one, unless given',
      }),
    ),
    ...exportableQuery(margins).properties,
  }),
  response: pageOf(itemOf(margins)),
  async handle({ query: { month, ...query }, reader, aside }) {
    await catchUpRating(aside);
    return listOrExport(reader, { ...margins, source: () => marginsOf(month) }, query, {});
  },
});
