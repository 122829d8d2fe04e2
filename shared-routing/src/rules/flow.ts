import type { RoutingCustomer } from '../directory';
import { outcomes, type Outcome, type Refusal, type Step } from '../plan';

/** A step, with what follows each of its outcomes. One flow may follow several. */
export interface Flow {
  step: Step;
  then?: Partial<Record<Outcome, Flow>>;
}

/** How long a call rings when nothing is waiting to take it over. */
export const longestRingSeconds = 60;

export const sip = {
  forbidden: 403,
  notFound: 404,
  anonymityDisallowed: 433,
  unavailable: 480,
  addressIncomplete: 484,
  busy: 486,
  declined: 603,
} as const;

export function reject(line_id: string | null, reason: Refusal, code: number): Flow {
  return { step: { type: 'reject', reason, line_id, code } };
}

/** A suspended customer cannot call out, but can still be reached. */
export function isReachable({ status }: RoutingCustomer): boolean {
  return status === 'enabled' || status === 'suspended';
}

export function whateverHappens(next: Flow): Flow['then'] {
  return { busy: next, no_answer: next, offline: next, failed: next };
}

/** Lists each step once, after every step that leads to it, so that `on` only ever points forward. */
export function stepsOf(start: Flow): Step[] {
  const finished = new Set<Flow>();
  const walk = (flow: Flow | undefined): void => {
    if (!flow || finished.has(flow)) return;
    for (const outcome of outcomes.toReversed()) walk(flow.then?.[outcome]);
    finished.add(flow);
  };
  walk(start);

  const order = [...finished].reverse();
  return order.map(({ step, then }) => {
    if (step.type !== 'dial') return step;
    const on: typeof step.on = {};
    for (const outcome of outcomes) {
      const next = then?.[outcome];
      if (next) on[outcome] = order.indexOf(next);
    }
    return { ...step, on };
  });
}
