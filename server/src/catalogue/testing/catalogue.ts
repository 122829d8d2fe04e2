import { sql } from 'kysely';
import type { TestPartner } from '../../testing/testServer';

let made = 0;

/** Stocks a partner's catalogue and sells from it, through the API. */
export function shop({ staff, add, transact }: TestPartner) {
  const plan = (fields = {}) =>
    staff.post('/v2/plans', { name: `Plan ${++made}`, price: 2000, charge_model: 'flat_fee', ...fields });
  const addon = (fields = {}) =>
    staff.post('/v2/addons', { name: 'Second Line', price: 500, type: 'second_line', ...fields });
  const coupon = (fields = {}) =>
    staff.post('/v2/coupons', { name: 'Offer', code: `OFFER${++made}`, discount_amount: 300, ...fields });

  const subscribe = async (order: Record<string, unknown> = {}) =>
    staff.post('/v2/subscriptions', {
      ...order,
      customer_id: order.customer_id ?? (await add.customer()).id,
      plan_id: order.plan_id ?? (await plan()).id,
    });

  /** Moves the dates that statuses go by into the past, as if that many days had gone by. */
  const letDaysPass = (days: number) => {
    const gone = sql`make_interval(days => ${days})`;
    return transact((tx) =>
      sql`update subscriptions
             set starts_at = starts_at - ${gone}, trial_end = trial_end - ${gone},
                 last_cycle_end = last_cycle_end - ${gone}, cancelled_at = cancelled_at - ${gone},
                 plan_starts_at = plan_starts_at - ${gone},
                 monthly_steps = array(select step - ${gone} from unnest(monthly_steps) as step)`.execute(tx),
    );
  };

  return { plan, addon, coupon, subscribe, letDaysPass };
}

/** For the access walk: one of each thing in the catalogue. The subscriber is another customer, so that the one with a line stays unbilled. */
export async function stockCatalogue(partner: TestPartner) {
  const { addon, coupon, subscribe } = shop(partner);
  return {
    addon_id: (await addon()).id,
    coupon_id: (await coupon()).id,
    subscription_id: (await subscribe()).id,
  };
}
