import { sql } from 'kysely';
import { defineResource } from '../../core/list/resource';
import { Coupon } from './schemas';

const availability = sql<Coupon['availability']>`case
  when status = 'archived' then 'archived'
  when valid_till < now() then 'expired'
  when redemptions >= max_redemptions then 'used_up'
  else 'redeemable' end`;

export const coupons = defineResource({
  name: 'Coupon',
  noun: 'coupon',
  schema: Coupon,
  source: (tx) => tx.selectFrom('coupons').selectAll().select(availability.as('availability')),
  searchable: true,
});
