import type { Insertable } from 'kysely';
import type { Tx } from '../../core/database/Database';
import type { Subscriptions } from '../../core/database/tables.generated';
import { conflict, forbidden, invalid, notFound, type Problem } from '../../core/http/Problem';
import { get } from '../../core/list/read';
import { lockCustomer } from '../../customers/customers';
import { countRedemptions, lockCoupons } from '../coupons/coupons';
import { databaseNow } from '../dates';
import {
  draftCancellation,
  draftChange,
  draftNew,
  estimate,
  lastCycleEnd,
  nextTermOf,
  scheduleOf,
  type Draft,
} from './draft';
import { oneOffUnitsDue } from './nextInvoice';
import { subscriptions } from './resource';
import type { Estimate, NewSubscription, Subscription, SubscriptionChanges } from './schemas';
import { couponIdsOf } from './sellItems';

const noSuchCustomer = (): Problem => invalid({ customer_id: 'No such customer.' });

export async function areSubscriptionsEnabled(tx: Tx): Promise<boolean> {
  const partner = await tx.selectFrom('partners').select('subscriptions_enabled').executeTakeFirstOrThrow();
  return partner.subscriptions_enabled;
}

export async function estimateNew(tx: Tx, order: NewSubscription): Promise<Estimate> {
  const { currency } = await tx
    .selectFrom('customers')
    .select('currency')
    .where('id', '=', order.customer_id)
    .where('status', '<>', 'deleted')
    .executeTakeFirstOrThrow(noSuchCustomer);
  const now = await databaseNow(tx);
  return estimate(await draftNew(tx, order, currency, now), now);
}

export async function estimateChange(tx: Tx, id: string, changes: SubscriptionChanges): Promise<Estimate> {
  const now = await databaseNow(tx);
  return estimate(await draftChange(tx, await get(tx, subscriptions, id), changes, now), now);
}

/** Returns the new subscription's id. */
export async function subscribe(tx: Tx, order: NewSubscription, now: Date): Promise<string> {
  await refuseIfSwitchedOff(tx);
  const customer = await lockCustomer(tx, order.customer_id, noSuchCustomer);
  const couponIds = couponIdsOf(order) ?? [];
  await lockCoupons(tx, couponIds);
  const draft = await draftNew(tx, order, customer.currency, now);
  await countRedemptions(tx, couponIds);
  const { id } = await tx
    .insertInto('subscriptions')
    .values({ customer_id: customer.id, created_at: now, ...columnsOf(draft) })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export async function changeSubscription(
  tx: Tx,
  id: string,
  changes: SubscriptionChanges,
): Promise<Subscription> {
  const held = await lockRunning(tx, id);
  await refuseIfSwitchedOff(tx);
  const added = (couponIdsOf(changes) ?? []).filter((coupon) => !held.coupon_ids.includes(coupon));
  await lockCoupons(tx, added);
  const draft = await draftChange(tx, held, changes, await databaseNow(tx));
  await countRedemptions(tx, added);
  await tx.updateTable('subscriptions').set(columnsOf(draft)).where('id', '=', id).execute();
  return get(tx, subscriptions, id);
}

export async function cancelSubscription(tx: Tx, id: string, atEndOfTerm: boolean): Promise<Subscription> {
  const draft = draftCancellation(await lockRunning(tx, id), atEndOfTerm, await databaseNow(tx));
  await tx.updateTable('subscriptions').set(columnsOf(draft)).where('id', '=', id).execute();
  return get(tx, subscriptions, id);
}

/** The names of the one-off add-ons that wait for these subscriptions' next invoices. */
export async function unchargedAddons(tx: Tx, ids: string[]): Promise<string[]> {
  const now = await databaseNow(tx);
  const names: string[] = [];
  for (const id of ids) {
    const held = await get(tx, subscriptions, id);
    const next = nextTermOf(held, now);
    names.push(
      ...held.sold_addons.filter((addon) => oneOffUnitsDue([addon], next) > 0).map(({ name }) => name),
    );
  }
  return names;
}

/** The caller holds the customer's lock. */
export async function endCustomerSubscriptions(tx: Tx, customerId: string): Promise<void> {
  const running = tx
    .selectFrom('current_subscriptions')
    .select('id')
    .where('customer_id', '=', customerId)
    .where('status', '<>', 'cancelled');
  await tx
    .updateTable('subscriptions')
    .set({ cancelled_at: await databaseNow(tx) })
    .where('id', 'in', running)
    .execute();
}

async function refuseIfSwitchedOff(tx: Tx): Promise<void> {
  if (!(await areSubscriptionsEnabled(tx)))
    throw forbidden('Subscriptions are switched off for this account.');
}

/** Locks by way of the customer, whose deletion also writes to it. */
async function lockRunning(tx: Tx, id: string): Promise<Subscription> {
  const ended = (): Problem => conflict('This subscription has ended.');
  const { customer_id } = await tx
    .selectFrom('subscriptions')
    .select('customer_id')
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound(subscriptions.noun));
  await lockCustomer(tx, customer_id, ended);
  const held = await get(tx, subscriptions, id);
  if (held.status === 'cancelled') throw ended();
  return held;
}

function columnsOf(draft: Draft): Omit<Insertable<Subscriptions>, 'customer_id'> {
  const schedule = scheduleOf(draft);
  const { amounts, steps } = schedule.monthly();
  return {
    ...draft,
    plan_id: draft.sold_plan.id,
    sold_plan: JSON.stringify(draft.sold_plan),
    sold_addons: JSON.stringify(draft.sold_addons),
    sold_coupons: JSON.stringify(draft.sold_coupons),
    earlier_plans: JSON.stringify(draft.earlier_plans),
    plan_starts_at: schedule.planStart > 0 ? schedule.startOf(schedule.planStart) : null,
    last_cycle_end: lastCycleEnd(draft),
    monthly_amounts: amounts,
    monthly_steps: steps,
  };
}
