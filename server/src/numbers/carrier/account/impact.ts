import { impactRoute } from '../../../core/list/impactRoute';

export const carrierRemovalImpact = impactRoute({
  path: '/v2/partner/carrier/impact/delete',
  summary: "Tell what removing the carrier account would affect. `ids` is the partner's own",
  access: 'staff',
  permission: 'service.view',
  noun: 'partner',
  subjects: (db, ids) =>
    db
      .selectFrom('partners')
      .leftJoin('carrier_accounts', 'carrier_accounts.partner_id', 'partners.id')
      .select(['partners.id', 'connection_name as name'])
      .where('partners.id', 'in', ids),
  effects: {
    orders_fail: (db) =>
      db
        .selectFrom('phone_numbers')
        .select('number_display as name')
        .where('status', '=', 'pending')
        .where('port_order_id', 'is', null),
    ports_unfollowed: (db) =>
      db
        .selectFrom('phone_numbers')
        .innerJoin('port_orders', 'port_orders.id', 'port_order_id')
        .select('number_display as name')
        .where('filing_status', 'is not', null),
    addresses_frozen: (db) =>
      db
        .selectFrom('phone_numbers')
        .select('number_display as name')
        .where('e911_status', 'in', ['pending', 'active']),
  },
});
