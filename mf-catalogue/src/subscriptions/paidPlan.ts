import type { Subscription } from '@patchbay/shared-api';

/** After a change of plan, and until the new one starts: the plan whose term is still running. */
export function paidPlanOf({
  plan_starts_at,
  earlier_plans,
}: Subscription): Subscription['earlier_plans'][number] | undefined {
  return plan_starts_at && new Date(plan_starts_at) > new Date() ? earlier_plans.at(-1) : undefined;
}
