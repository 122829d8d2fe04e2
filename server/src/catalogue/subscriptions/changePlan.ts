import type { Tx } from '../../core/database/Database';
import type { SoldPlan } from '../pricing/sold';
import { resumePlan, type PlanHistory } from './nextInvoice';
import { planOnSale, sellPlan } from './sellItems';

/**
 * A plan with the same interval takes over at once, and any other when what has been paid for ends. Either has its first
 * term, from which its cycles count, in `next`.
 */
export async function changePlan(
  tx: Tx,
  before: PlanHistory & { currency: string },
  planId: string,
  { next, now }: { next: number; now: Date },
): Promise<PlanHistory> {
  if (planId === before.sold_plan.id) return before;
  const running = withoutWaitingPlan(before, next);
  if (planId === running.sold_plan.id) return running;
  const terms = termsInvoiced(running, next);
  const resumed = terms === 0 && resumePlan(running, planId);
  if (resumed) return resumed;

  const plan = await planOnSale(tx, planId, before.currency);
  const { sold_plan, billing_cycles, earlier_plans } = running;
  const handover = hasSameInterval(plan, sold_plan) && { replaced_at: now.toISOString() };
  return {
    sold_plan: sellPlan(plan),
    billing_cycles: plan.billing_cycles,
    // A plan that is replaced before the first invoice leaves no trace.
    earlier_plans: next === 0 ? [] : [...earlier_plans, { sold_plan, billing_cycles, terms, ...handover }],
  };
}

function withoutWaitingPlan(history: PlanHistory, next: number): PlanHistory {
  const paid = history.earlier_plans.at(-1);
  const isWaiting = paid && !paid.replaced_at && termsInvoiced(history, next) === 0;
  return (isWaiting && resumePlan(history, paid.sold_plan.id)) || history;
}

function termsInvoiced({ earlier_plans }: PlanHistory, next: number): number {
  return earlier_plans.reduce((left, { terms }) => left - terms, next);
}

type Interval = Pick<SoldPlan, 'interval' | 'interval_unit'>;

function hasSameInterval(a: Interval, b: Interval): boolean {
  return a.interval === b.interval && a.interval_unit === b.interval_unit;
}
