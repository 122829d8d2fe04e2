import { sql, type Expression } from 'kysely';
import type { Db } from '../core/database/Database';
import { impactRoute } from '../core/list/impactRoute';
import { portOrders } from './porting/resource';
import { phoneNumbers } from './resource';

type Affected = (db: Db, ids: string[]) => Expression<{ name: string | null }>;

const lineLabel = sql<string | null>`line_label(numbers.phone_line_id)`.as('name');

/** What is lost with the numbers whose `by` is among the ids. */
function lossesOf(
  by: 'numbers.id' | 'numbers.port_order_id',
): Record<
  | 'customers_losing'
  | 'primaries_lost'
  | 'lines_unreached'
  | 'extensions_unreached'
  | 'caller_ids_reset'
  | 'flows_unreached'
  | 'emergency_numbers_lost',
  Affected
> {
  const numbers = (db: Db, ids: string[]) => db.selectFrom('phone_numbers as numbers').where(by, 'in', ids);
  return {
    customers_losing: (db, ids) =>
      db
        .selectFrom('customers')
        .select('display_name as name')
        .where('id', 'in', numbers(db, ids).select('customer_id')),
    primaries_lost: (db, ids) => numbers(db, ids).select(lineLabel).where('usage', '=', 'primary_number'),
    lines_unreached: (db, ids) =>
      numbers(db, ids).select(lineLabel).distinct().where('usage', '=', 'virtual_number'),
    extensions_unreached: (db, ids) =>
      db
        .selectFrom('extensions')
        .select(sql<string>`display_name || ' · ' || extension`.as('name'))
        .where('id', 'in', numbers(db, ids).select('extension_id')),
    flows_unreached: (db, ids) =>
      numbers(db, ids).select('number_display as name').where('destination', 'is not', null),
    emergency_numbers_lost: (db, ids) =>
      db
        .selectFrom('locations')
        .select('name')
        .where('emergency_number_id', 'in', numbers(db, ids).select('id')),
    caller_ids_reset: (db, ids) =>
      numbers(db, ids)
        .innerJoin('phone_lines as lines', 'lines.customer_id', 'numbers.customer_id')
        .select(sql<string | null>`line_label(lines.id)`.as('name'))
        .whereRef('outbound_caller_id', '=', 'numbers.number'),
  };
}

const chosen = {
  access: 'staff',
  noun: phoneNumbers.noun,
  subjects: (db: Db, ids: string[]) =>
    db
      .selectFrom('phone_numbers')
      .select(['id', 'number_display as name'])
      .where('id', 'in', ids)
      .where('status', '<>', 'deleted'),
} as const;

const losses = lossesOf('numbers.id');

export const numberImpactRoutes = [
  impactRoute({
    path: '/v2/phone_numbers/impact/disconnect',
    summary: 'Tell what taking these numbers from their customers would affect',
    permission: 'service.view',
    ...chosen,
    effects: losses,
  }),
  impactRoute({
    path: '/v2/phone_numbers/impact/delete',
    summary: 'Tell what releasing these numbers would affect',
    permission: 'service.view',
    ...chosen,
    obstacles: {
      orders_open: (db, ids) =>
        chosen
          .subjects(db, ids)
          .where((eb) => eb('port_order_id', 'is not', null).or('status', '=', 'pending')),
    },
    effects: losses,
  }),
  impactRoute({
    path: '/v2/phone_numbers/impact/suspend',
    summary: "Tell what suspending these numbers' incoming calls would affect",
    permission: 'service.view',
    ...chosen,
    effects: {
      lines_unreached: (db, ids) =>
        db
          .selectFrom('phone_numbers as numbers')
          .select(lineLabel)
          .distinct()
          .where('id', 'in', ids)
          .where('phone_line_id', 'is not', null),
      extensions_unreached: losses.extensions_unreached,
      flows_unreached: losses.flows_unreached,
    },
  }),
  impactRoute({
    path: '/v2/port_orders/impact/complete',
    summary: 'Tell what would be lost with the numbers of these orders to port out',
    access: 'staff',
    permission: 'service.view',
    noun: portOrders.noun,
    subjects: (db, ids) =>
      db
        .selectFrom('port_orders as orders')
        .select([
          'id',
          sql<string | null>`(
            select string_agg(number_display, ', ' order by number) from phone_numbers where port_order_id = orders.id)`.as(
            'name',
          ),
        ])
        .where('id', 'in', ids),
    effects: lossesOf('numbers.port_order_id'),
  }),
];
