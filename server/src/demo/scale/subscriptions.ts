import { sql } from 'kysely';
import { databaseNow } from '../../catalogue/dates';
import { createPlan } from '../../catalogue/plans/plans';
import { subscribe } from '../../catalogue/subscriptions/subscriptions';
import type { Tx } from '../../core/database/Database';
import { demoPlans } from '../plans';
import { chance, idOf, roll, weighted } from './dice';

const homePlans = { 'Home Basic': 5, 'Home Unlimited': 4, 'Fax Line': 1 };
const businessPlans = { 'Business Seat': 7, 'Business Seat, Yearly': 2, 'SIP Trunk': 1 };
const mostLines = 5;

/** Most customers subscribed on the day that they joined, and a few have cancelled. */
export async function writeSubscriptions(tx: Tx): Promise<void> {
  const sampleIds = await sellSamples(tx);
  await sql`
    with samples as (delete from subscriptions where id = any (${sampleIds}) returning *)
    insert into subscriptions (id, customer_id, plan_id, plan_quantity, currency, sold_plan, sold_addons, sold_coupons,
                               starts_at, trial_end, cancelled_at, monthly_amounts, monthly_steps, created_at, updated_at)
    select ${idOf('subscription', 'serial')}, buyer.id, plan_id, plan_quantity, currency, sold_plan, sold_addons,
           sold_coupons, buyer.created_at, buyer.created_at + (trial_end - starts_at),
           case when ${chance('serial', 'cancelled', 4)}
                then buyer.created_at + (now() - buyer.created_at) * ${roll('serial', 'stayed', 100)} / 100 end,
           monthly_amounts, monthly_steps, buyer.created_at, buyer.created_at
      from seed_customers as buyer
      join samples on plan_quantity = lines and sold_plan ->> 'name' =
           case when is_business then ${weighted('serial', 'plan', businessPlans)} else ${weighted('serial', 'plan', homePlans)} end
     where ${chance('serial', 'subscribed', 95)}
     order by serial`.execute(tx);
}

/** One subscription to each plan in each quantity, priced by the catalogue's own rules, for the others to copy. */
async function sellSamples(tx: Tx): Promise<string[]> {
  const { id: customer_id } = await tx
    .selectFrom('customers')
    .select('id')
    .limit(1)
    .executeTakeFirstOrThrow();
  const now = await databaseNow(tx);
  const ids = [];
  for (const plan of demoPlans.filter(({ name }) => name in homePlans || name in businessPlans)) {
    const { id: plan_id } = await createPlan(tx, plan);
    for (let plan_quantity = 1; plan_quantity <= (plan.name in homePlans ? 1 : mostLines); plan_quantity++)
      ids.push(await subscribe(tx, { customer_id, plan_id, plan_quantity }, now));
  }
  return ids;
}
