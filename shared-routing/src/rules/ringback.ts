import type { RoutingLine } from '../directory';
import type { Plan, StepOf } from '../plan';

/** For the United States the switch plays nothing, and the caller's phone or carrier makes its own tone. */
export function ringbackOf({ ringback_region }: RoutingLine): Pick<StepOf<'dial'>, 'ringback'> {
  return ringback_region === 'US' ? {} : { ringback: ringback_region };
}

/** A calling line's region comes before that of the lines that it rings. */
export function withOwnRingback(line: RoutingLine, plan: Plan): Plan {
  const own = ringbackOf(line);
  if (!own.ringback) return plan;
  return { ...plan, steps: plan.steps.map((step) => (step.type === 'dial' ? { ...step, ...own } : step)) };
}
