import { sql, type Insertable } from 'kysely';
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
  draftOf,
  endsBy,
  estimate,
  lastCycleEnd,
  nextTermOf,
  scheduleOf,
  type Draft,
} from './draft';
import { followingService, serviceQuantities } from './inService';
import { oneOffUnitsDue } from './nextInvoice';
import { subscriptions } from './resource';
import type { Estimate, NewSubscription, Subscription, SubscriptionChanges } from './schemas';
import { couponIdsOf } from './sellItems';
import { keepVersion, lastVersion, timeOfChange } from './versions';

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
  return estimate(await draftOrder(tx, order, currency, now), now);
}

export async function estimateChange(tx: Tx, id: string, changes: SubscriptionChanges): Promise<Estimate> {
  const now = await databaseNow(tx);
  return estimate(await draftEdit(tx, await get(tx, subscriptions, id), changes, now), now);
}

/** Returns the new subscription's id. */
export async function subscribe(tx: Tx, order: NewSubscription, now: Date): Promise<string> {
  await refuseIfSwitchedOff(tx);
  const customer = await lockCustomer(tx, order.customer_id, noSuchCustomer);
  const couponIds = couponIdsOf(order) ?? [];
  await lockCoupons(tx, couponIds);
  const draft = await draftOrder(tx, order, customer.currency, now);
  await countRedemptions(tx, couponIds);
  const { id } = await tx
    .insertInto('subscriptions')
    .values({ customer_id: customer.id, created_at: now, ...columnsOf(draft) })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** `at` is the database's time unless given. */
export async function changeSubscription(
  tx: Tx,
  id: string,
  changes: SubscriptionChanges,
  at?: Date,
): Promise<Subscription> {
  const held = await lockRunning(tx, id);
  await refuseIfSwitchedOff(tx);
  const added = (couponIdsOf(changes) ?? []).filter((coupon) => !held.coupon_ids.includes(coupon));
  await lockCoupons(tx, added);
  const now = await timeOfChange(tx, id, at);
  const draft = await draftEdit(tx, held, changes, now);
  await countRedemptions(tx, added);
  return save(tx, held, draft, now);
}

export async function cancelSubscription(
  tx: Tx,
  id: string,
  atEndOfTerm: boolean,
  at?: Date,
): Promise<Subscription> {
  const held = await lockRunning(tx, id);
  const now = await timeOfChange(tx, id, at);
  return save(tx, held, draftCancellation(held, atEndOfTerm, now), now);
}

/** Brings the quantities of a subscription that follows the service up to date, unless it has ended. */
export async function recountService(tx: Tx, id: string, at?: Date): Promise<void> {
  const held = await get(tx, subscriptions, id);
  if (held.status === 'cancelled' || !(await serviceQuantities(tx, held, draftOf(held)))) return;
  const locked = await lockRunning(tx, id);
  const now = await timeOfChange(tx, id, at);
  await save(tx, locked, await draftEdit(tx, locked, {}, now), now);
}

/** The names of the one-off add-ons that wait for these subscriptions' next invoices, and that no final invoice would take. */
export async function unchargedAddons(tx: Tx, ids: string[]): Promise<string[]> {
  const now = await databaseNow(tx);
  const billing = await tx
    .selectFrom('billing_settings')
    .select('id')
    .where('starts_at', '<=', now)
    .executeTakeFirst();
  const names: string[] = [];
  for (const id of ids) {
    const held = await get(tx, subscriptions, id);
    const next = nextTermOf(held, now);
    if (next > 0 && billing) continue;
    names.push(
      ...held.sold_addons.filter((addon) => oneOffUnitsDue([addon], next) > 0).map(({ name }) => name),
    );
  }
  return names;
}

/** The caller holds the customer's lock. */
export async function endCustomerSubscriptions(tx: Tx, customerId: string): Promise<void> {
  const running = await tx
    .selectFrom('subscriptions')
    .select('id')
    .where('customer_id', '=', customerId)
    .where(sql<boolean>`coalesce(least(cancelled_at, last_cycle_end) > now(), true)`)
    .execute();
  for (const { id } of running) await cancelSubscription(tx, id, false);
}

/**
 * Makes a subscription what it was before its last change, from now on, at the prices that it had. The days between stay
 * billed as they were. `acrossTerms` allows that a term has begun since, which suits only a cancellation.
 */
export async function reinstateSubscription(tx: Tx, id: string, acrossTerms = false): Promise<void> {
  const { currency } = await lockCustomer(tx, (await get(tx, subscriptions, id)).customer_id);
  const last = await lastVersion(tx, id);
  const now = await timeOfChange(tx, id);
  const schedule = scheduleOf(last.draft);
  if (!acrossTerms && schedule.termFrom(now) !== schedule.termFrom(last.replaced_at))
    throw conflict('A new term has begun since.');
  if (endsBy(last.draft, now)) throw conflict('This subscription has ended.');
  if (currency !== last.draft.currency) throw conflict('The customer has another currency now.');
  await save(tx, await get(tx, subscriptions, id), last.draft, now);
}

function draftOrder(tx: Tx, order: NewSubscription, currency: string, now: Date): Promise<Draft> {
  return followingService(tx, order, order, (counted) => draftNew(tx, counted, currency, now));
}

function draftEdit(tx: Tx, held: Subscription, changes: SubscriptionChanges, now: Date): Promise<Draft> {
  return followingService(tx, held, changes, (counted) => draftChange(tx, held, counted, now));
}

async function save(tx: Tx, held: Subscription, draft: Draft, now: Date): Promise<Subscription> {
  await keepVersion(tx, held.id, draftOf(held), now);
  await tx.updateTable('subscriptions').set(columnsOf(draft)).where('id', '=', held.id).execute();
  return get(tx, subscriptions, held.id);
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
  const last = draft.earlier_plans.at(-1);
  return {
    ...draft,
    plan_id: draft.sold_plan.id,
    sold_plan: JSON.stringify(draft.sold_plan),
    sold_addons: JSON.stringify(draft.sold_addons),
    sold_coupons: JSON.stringify(draft.sold_coupons),
    earlier_plans: JSON.stringify(draft.earlier_plans),
    plan_starts_at: last ? (last.replaced_at ?? schedule.startOf(schedule.planStart)) : null,
    last_cycle_end: lastCycleEnd(draft),
    monthly_amounts: amounts,
    monthly_steps: steps,
  };
}
