import { sql } from 'kysely';
import { createAddon } from '../catalogue/addons/addons';
import { createCoupon } from '../catalogue/coupons/coupons';
import { databaseNow, dayMs } from '../catalogue/dates';
import { cancelSubscription, subscribe } from '../catalogue/subscriptions/subscriptions';
import type { Tx } from '../core/database/Database';
import { demoAddons, demoCoupons } from './catalogue';
import { Dice } from './Dice';

/** Subscribes most of the partner's customers who have lines, as of the day on which each was added. */
export async function seedSubscriptions(tx: Tx): Promise<void> {
  const dice = new Dice('subscriptions');
  const now = await databaseNow(tx);
  const addonIds = [];
  for (const addon of Object.values(demoAddons)) addonIds.push((await createAddon(tx, addon)).id);
  const couponIds = [];
  for (const coupon of Object.values(demoCoupons)) couponIds.push((await createCoupon(tx, coupon)).id);
  const plans = await tx.selectFrom('plans').selectAll().orderBy('name').execute();
  const customers = await tx
    .selectFrom('customers')
    .innerJoin('phone_lines', 'phone_lines.customer_id', 'customers.id')
    .select([
      'customers.id',
      'customers.created_at',
      'type',
      'currency',
      sql<number>`count(*)::int`.as('lines'),
    ])
    .groupBy('customers.id')
    .orderBy('account_number', 'desc')
    .execute();

  for (const [rank, customer] of customers.entries()) {
    const onSale = plans.filter(({ currency }) => currency === customer.currency);
    const suited = onSale.filter(({ name }) =>
      name.startsWith(customer.type === 'business' ? 'Business' : 'Home'),
    );
    if (onSale.length === 0 || rank % 12 === 5) continue;
    const plan = dice.pick(suited.length > 0 && dice.chance(88) ? suited : onSale);
    const order = {
      customer_id: customer.id,
      plan_id: plan.id,
      // A few have since added a line that nobody pays for.
      plan_quantity:
        plan.charge_model === 'per_unit'
          ? Math.max(1, customer.lines + plan.free_quantity - Number(rank % 7 === 3))
          : 1,
      addon_ids: plan.currency === 'USD' && dice.chance(30) ? [dice.pick(addonIds)] : [],
      coupon_ids: dice.chance(20) ? [dice.pick(couponIds)] : [],
      // A few of the newest customers have yet to start, or are trying the service.
      ...(rank === 4 && { starts_at: new Date(now.getTime() + dice.between(7, 21) * dayMs).toISOString() }),
      ...([0, 2, 7].includes(rank) && { trial_period: 30 }),
    };
    const id = await subscribe(tx, order, customer.created_at);
    if (rank % 30 === 20) await cancelSubscription(tx, id, false);
  }
}
