// What has been invoiced stays as it was. Whatever a change adds is charged from `next`, the first term still to come.
import { purchasesOf, setupTermOf, type EarlierPlan, type SoldAddon, type SoldPlan } from '../pricing/sold';

export interface PlanHistory {
  sold_plan: SoldPlan;
  billing_cycles: number | null;
  earlier_plans: EarlierPlan[];
}

/** Undoes a change of plan on which no term has been invoiced, if `planId` is the plan that it was to replace. */
export function resumePlan({ earlier_plans }: PlanHistory, planId: string): PlanHistory | undefined {
  const paid = earlier_plans.at(-1);
  if (paid?.sold_plan.id !== planId) return undefined;
  return {
    sold_plan: paid.sold_plan,
    billing_cycles: paid.billing_cycles,
    earlier_plans: earlier_plans.slice(0, -1),
  };
}

/** A plan's setup is charged once, by the first invoice that has a unit of it. */
export function withSetupDue(plan: SoldPlan, quantity: number, next: number): SoldPlan {
  const term = setupTermOf(plan);
  return term !== null && term < next ? plan : { ...plan, setup_term: quantity > 0 ? next : null };
}

/** `before` is the same add-on as the subscription held it, if it did. */
export function withUnitsDue(addon: SoldAddon, before: SoldAddon | undefined, next: number): SoldAddon {
  const invoiced = before ? purchasesOf(before).filter(({ term }) => term < next) : [];
  const quantity = invoiced.reduce((left, purchase) => left - purchase.quantity, addon.quantity);
  return { ...addon, purchases: quantity > 0 ? [...invoiced, { term: next, quantity }] : invoiced };
}

/** The units that `next` charges for once only, which no later invoice would make up for. */
export function oneOffUnitsDue(addons: SoldAddon[], next: number): number {
  return addons
    .filter(({ charge_type }) => charge_type === 'non_recurring')
    .flatMap(purchasesOf)
    .reduce((sum, { term, quantity }) => (term === next ? sum + quantity : sum), 0);
}
