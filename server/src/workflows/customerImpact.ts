import { sql, type Expression } from 'kysely';
import type { Db } from '../core/database/Database';
import { impactRoute } from '../core/list/impactRoute';
import { addresses } from '../customers/addresses/resource';
import { customers } from '../customers/resource';
import { namedDevices } from '../devices/impact';

type Affected = (db: Db, ids: string[]) => Expression<{ name: string | null }>;

const chosen = {
  access: 'staff',
  noun: customers.noun,
  subjects: (db: Db, ids: string[]) =>
    db
      .selectFrom('customers')
      .select(['id', 'display_name as name'])
      .where('id', 'in', ids)
      .where('status', '<>', 'deleted'),
} as const;

const linesInService: Affected = (db, ids) =>
  db
    .selectFrom('phone_lines')
    .select(sql<string | null>`line_label(id)`.as('name'))
    .where('customer_id', 'in', ids)
    .where('status', '=', 'enabled');

const users: Affected = (db, ids) =>
  db
    .selectFrom('users')
    .select(sql<string>`first_name || ' ' || last_name`.as('name'))
    .where('customer_id', 'in', ids);

const subscriptions: Affected = (db, ids) =>
  db
    .selectFrom('current_subscriptions')
    .select(sql<string>`sold_plan ->> 'name'`.as('name'))
    .where('customer_id', 'in', ids)
    .where(sql<boolean>`status <> 'cancelled'`);

function messagesIn(table: 'voicemail_messages' | 'fax_messages'): Affected {
  return (db, ids) =>
    db
      .selectFrom(table)
      .select(sql<null>`null`.as('name'))
      .where('customer_id', 'in', ids);
}

function devicesOwnedBy(owner: 'customer' | 'reseller'): Affected {
  return (db, ids) =>
    namedDevices(db)
      .where('customer_id', 'in', ids)
      .where('byod', '=', owner === 'customer');
}

const numberNames = (db: Db) => db.selectFrom('phone_numbers').select('number_display as name');

export const customerImpactRoutes = [
  impactRoute({
    path: '/v2/customers/impact/delete',
    summary: 'Tell what deleting these customers would affect',
    permission: 'service.view',
    ...chosen,
    effects: {
      lines_ended: linesInService,
      numbers_aged: (db, ids) =>
        numberNames(db).where('customer_id', 'in', ids).where('type', '<>', 'external'),
      arrivals_aged: (db, ids) =>
        numberNames(db).where(
          'port_order_id',
          'in',
          db.selectFrom('port_orders').select('id').where('customer_id', 'in', ids),
        ),
      devices_returned: devicesOwnedBy('reseller'),
      own_phones_removed: devicesOwnedBy('customer'),
      subscriptions_cancelled: subscriptions,
      invoices_unpaid: (db, ids) =>
        db
          .selectFrom('invoices')
          .select('number as name')
          .where('customer_id', 'in', ids)
          .where('status', '=', 'open'),
      last_invoice: (db, ids) =>
        db
          .selectFrom('customers')
          .select(sql<null>`null`.as('name'))
          .where('id', 'in', ids)
          .where(sql<boolean>`exists (select from billing_settings where starts_at <= now())`),
      voicemails_deleted: messagesIn('voicemail_messages'),
      faxes_deleted: messagesIn('fax_messages'),
      extensions_deleted: (db, ids) =>
        db.selectFrom('extensions').select('extension as name').where('customer_id', 'in', ids),
      users_removed: users,
    },
  }),
  impactRoute({
    path: '/v2/customers/impact/disable',
    summary: 'Tell what making these customers disabled or pending would affect',
    permission: 'service.view',
    ...chosen,
    effects: {
      lines_stopped: linesInService,
      users_signed_out: users,
      subscriptions_continue: subscriptions,
    },
  }),
  impactRoute({
    path: '/v2/customers/impact/suspend',
    summary: 'Tell what suspending these customers would affect',
    permission: 'service.view',
    ...chosen,
    effects: { lines_barred: linesInService, subscriptions_continue: subscriptions },
  }),
  impactRoute({
    path: '/v2/addresses/impact/delete',
    summary: 'Tell what deleting these addresses would affect',
    access: 'staff',
    permission: 'service.view',
    noun: addresses.noun,
    subjects: (db, ids) =>
      db
        .selectFrom('addresses')
        .select(['id', sql<string>`street_num || ' ' || street_name || ', ' || city`.as('name')])
        .where('id', 'in', ids)
        .where('status', '<>', 'deleted'),
    obstacles: { numbers_registered: (db, ids) => numberNames(db).where('e911address_id', 'in', ids) },
    effects: {
      devices_unplaced: (db, ids) => namedDevices(db).where('e911address_id', 'in', ids),
      locations_unplaced: (db, ids) =>
        db.selectFrom('locations').select('name').where('address_id', 'in', ids),
    },
  }),
];
