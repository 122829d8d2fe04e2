import type { Tx } from '../../core/database/Database';
import { invalid } from '../../core/http/Problem';
import { dayMs, todayOrLater, withinReach } from '../dates';
import { priceInvoice } from '../pricing/priceInvoice';
import { Schedule } from '../pricing/Schedule';
import type { Sale } from '../pricing/sold';
import { oneOffUnitsDue, resumePlan, withSetupDue, withUnitsDue, type PlanHistory } from './nextInvoice';
import { changePlan } from './changePlan';
import type { Estimate, NewSubscription, Subscription, SubscriptionChanges } from './schemas';
import { planOnSale, sellAddons, sellCoupons, sellPlan } from './sellItems';

/** A subscription as an order would leave it. Estimates and saving both start here, so they cannot disagree. */
export interface Draft extends Sale, PlanHistory {
  currency: Subscription['currency'];
  starts_at: Date;
  trial_end: Date | null;
  cancelled_at: Date | null;
  follows_service: boolean;
}

/** In cents. Sums of amounts up to this stay exact. */
const largestInvoice = 1e13;

export async function draftNew(tx: Tx, order: NewSubscription, currency: string, now: Date): Promise<Draft> {
  const plan = await planOnSale(tx, order.plan_id, currency);
  const starts_at = startOf(order, now) ?? now;
  const { plan_quantity = 1, follows_service = false } = order;
  return checked({
    currency: plan.currency,
    plan_quantity,
    sold_plan: withSetupDue(sellPlan(plan), plan_quantity, 0),
    earlier_plans: [],
    sold_addons: await sellAddons(tx, order, [], { currency, follows_service }),
    sold_coupons: await sellCoupons(tx, order, [], now),
    starts_at,
    trial_end: trialEndOf({ trial_period: plan.trial_period, ...order }, starts_at, now),
    billing_cycles: (order.billing_cycles ?? plan.billing_cycles) || null,
    cancelled_at: null,
    follows_service,
  });
}

export async function draftChange(
  tx: Tx,
  held: Subscription,
  changes: SubscriptionChanges,
  now: Date,
): Promise<Draft> {
  const before = draftOf(held);
  const {
    plan_id = held.plan_id,
    plan_quantity = held.plan_quantity,
    follows_service = held.follows_service,
  } = changes;
  const next = nextTermOf(held, now);
  const plan = await changePlan(tx, before, plan_id, { next, now });
  const { billing_cycles: cycles = plan.billing_cycles } = changes;
  const addons = await sellAddons(tx, changes, held.sold_addons, { ...held, follows_service });
  const draft = checked({
    ...before,
    ...changeDates(before, held.status, changes, now),
    plan_quantity,
    follows_service,
    sold_plan: withSetupDue(plan.sold_plan, plan_quantity, next),
    earlier_plans: plan.earlier_plans,
    sold_addons: addons.map((addon) =>
      withUnitsDue(
        addon,
        held.sold_addons.find(({ id }) => id === addon.id),
        next,
      ),
    ),
    sold_coupons: await sellCoupons(tx, changes, held.sold_coupons, now),
    billing_cycles: (changes.billing_cycles === null ? await cyclesOfPlan(tx, plan_id) : cycles) || null,
  });
  const end = lastCycleEnd(draft);
  if (end && end <= now && held.status !== 'cancelled') {
    throw invalid({ billing_cycles: 'The subscription has already run for this many cycles.' });
  }
  refuseWhatNoInvoiceCharges(before, draft, next);
  return draft;
}

/** The first term that has not been invoiced. */
export function nextTermOf(held: Subscription, now: Date): number {
  return Math.max(held.status === 'active' ? 1 : 0, scheduleOf(draftOf(held)).termFrom(now));
}

function refuseWhatNoInvoiceCharges(before: Draft, draft: Draft, next: number): void {
  const invoiceAt = scheduleOf(draft).startOf(next);
  if (!endsBy(draft, invoiceAt)) return;
  const due = oneOffUnitsDue(draft.sold_addons, next);
  if (due > oneOffUnitsDue(before.sold_addons, next))
    throw invalid({
      addon_ids: 'The subscription ends before its next invoice, so nothing would charge this add-on.',
    });
  if (due > 0 && !endsBy(before, invoiceAt))
    throw invalid({ billing_cycles: 'It would end before the invoice that charges its one-off add-ons.' });
  if (draft.earlier_plans.length > before.earlier_plans.length && !draft.earlier_plans.at(-1)?.replaced_at)
    throw invalid({ plan_id: 'The subscription ends before a new plan would start.' });
}

/** A change of plan that would begin only after the end is undone. */
export function draftCancellation(held: Subscription, atEndOfTerm: boolean, now: Date): Draft {
  const draft = draftOf(held);
  const schedule = scheduleOf(draft);
  const cancelled_at = atEndOfTerm ? schedule.startOf(schedule.termFrom(now)) : now;
  const paid = draft.earlier_plans.at(-1);
  const isPending = paid && !paid.replaced_at && cancelled_at <= schedule.startOf(schedule.planStart);
  return { ...draft, ...(isPending && resumePlan(draft, paid.sold_plan.id)), cancelled_at };
}

/** A draft as JSON, which is how the API and the table of versions hold it. */
export type StoredDraft = Pick<Subscription, keyof Draft>;

export function draftOf(held: StoredDraft): Draft {
  const { currency, plan_quantity, sold_plan, sold_addons, sold_coupons, billing_cycles } = held;
  return {
    currency,
    plan_quantity,
    sold_plan,
    sold_addons,
    sold_coupons,
    billing_cycles,
    earlier_plans: held.earlier_plans,
    follows_service: held.follows_service,
    starts_at: new Date(held.starts_at),
    trial_end: held.trial_end === null ? null : new Date(held.trial_end),
    cancelled_at: held.cancelled_at === null ? null : new Date(held.cancelled_at),
  };
}

export function scheduleOf(draft: Draft): Schedule {
  return new Schedule(draft, draft.trial_end ?? draft.starts_at, draft.earlier_plans);
}

export function lastCycleEnd(draft: Draft): Date | null {
  const schedule = scheduleOf(draft);
  return draft.billing_cycles === null ? null : schedule.startOf(schedule.planStart + draft.billing_cycles);
}

export function endOf(draft: Draft): Date | null {
  const [byCycles, { cancelled_at }] = [lastCycleEnd(draft), draft];
  return byCycles && (!cancelled_at || byCycles < cancelled_at) ? byCycles : cancelled_at;
}

export function endsBy(draft: Draft, date: Date): boolean {
  const end = endOf(draft);
  return end !== null && end <= date;
}

/** The first invoice, and the next renewal. */
export function estimate(draft: Draft, now: Date): Estimate {
  const schedule = scheduleOf(draft);
  const invoice = (term: number): Estimate['renewal'] => {
    const date = schedule.startOf(term);
    if (endsBy(draft, date)) return { date: null, lines: [], total: 0 };
    return { date: date.toISOString(), ...schedule.invoiceOf(term) };
  };
  const renewal = invoice(Math.max(1, schedule.termFrom(now)));
  return { currency: draft.currency, first_invoice: invoice(0), renewal };
}

function startOf({ starts_at }: SubscriptionChanges, now: Date): Date | undefined {
  if (starts_at === undefined) return undefined;
  const start = todayOrLater(starts_at, 'starts_at', now);
  return start > now ? start : now;
}

function trialEndOf({ trial_end, trial_period }: SubscriptionChanges, start: Date, now: Date): Date | null {
  if (trial_end === undefined) return trial_period ? new Date(start.getTime() + trial_period * dayMs) : null;
  if (trial_end === null) return null;
  const end = todayOrLater(trial_end, 'trial_end', now);
  if (end <= start) throw invalid({ trial_end: 'The trial must end after the subscription starts.' });
  return end;
}

function changeDates(
  before: Draft,
  status: Subscription['status'],
  changes: SubscriptionChanges,
  now: Date,
): Pick<Draft, 'starts_at' | 'trial_end'> {
  if (changes.starts_at !== undefined && status !== 'future') {
    throw invalid({ starts_at: 'The subscription has already started.' });
  }
  const starts_at = startOf(changes, now) ?? before.starts_at;
  const trialField = (['trial_end', 'trial_period'] as const).find((field) => changes[field] !== undefined);
  if (!trialField) {
    const delay = starts_at.getTime() - before.starts_at.getTime();
    return { starts_at, trial_end: before.trial_end && new Date(before.trial_end.getTime() + delay) };
  }
  if (status === 'future') return { starts_at, trial_end: trialEndOf(changes, starts_at, now) };
  if (status !== 'in_trial')
    throw invalid({ [trialField]: 'Billing has begun, so the trial cannot change.' });
  // The free days that have passed stay free: a trial that is cut short ends now.
  const end = trialEndOf(changes, starts_at, now);
  return { starts_at, trial_end: end && end > now ? end : now > starts_at ? now : null };
}

async function cyclesOfPlan(tx: Tx, id: string): Promise<number | null> {
  const plan = await tx
    .selectFrom('plans')
    .select('billing_cycles')
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  return plan.billing_cycles;
}

function checked(draft: Draft): Draft {
  const schedule = scheduleOf(draft);
  withinReach(schedule.startOf(schedule.planStart + 1), 'plan_id');
  withinReach(schedule.startOf(schedule.planStart + (draft.billing_cycles ?? 1)), 'billing_cycles');
  for (const step of schedule.monthly().steps) withinReach(step, 'coupon_ids');
  if (priceInvoice({ ...draft, sold_coupons: [] }, 'first').total > largestInvoice) {
    throw invalid({ addon_ids: 'These add-ons come to more than one invoice can hold.' });
  }
  return draft;
}
