import type { Destination, Exit, Payer, Step } from '@patchbay/shared-routing';
import type { Call } from './Call';
import { featuresAt } from './featuresAt';

interface Hop extends Payer {
  reason: 'forward' | 'bridge' | Exit['type'];
  destination: Destination;
  detail?: string;
}

/** Those of one call sort in the order of its steps. */
export function stepId({ id, run }: Call, index: number): string {
  return `step-${[run.plans, index].map((count) => String(count).padStart(3, '0')).join('-')}-${id}`;
}

/** The exit that leads straight to the carrier, and whose leg is therefore the channel's. */
export function exitToCarrier(step: Step): Exit | undefined {
  const last = step.exits?.at(-1);
  const isCarried = step.type === 'dial' && step.reason === 'forward' && step.forwards?.length === 1;
  return isCarried && last?.type !== 'ring_group' && last?.destination.type === 'number' ? last : undefined;
}

/** Frees what the last step held, and reports the legs that lead to this one without a channel of their own. */
export function enterStep(call: Call, index: number, step: Step): void {
  const { channel, plan, live } = call;
  const { forwards = [], exits = [] } = step;
  const subject = subjectOf(call, step);
  // The forwarding that goes to the carrier has a channel.
  const hosted = step.type === 'dial' && step.reason === 'forward' ? forwards.slice(0, -1) : forwards;
  const hops: Hop[] = [
    ...exits.filter((exit) => exit.type !== 'ring_group' && exit !== exitToCarrier(step)).map(hopOf),
    ...hosted.map(({ customer_id, line_id, destination }): Hop => ({
      reason: 'forward',
      customer_id,
      line_id,
      destination,
    })),
  ];

  const last = hops.at(-1)?.destination;
  const shared = subject?.destination;
  const previous = plan.steps[index - 1];
  const isKnown =
    (last && 'id' in last && last.id === shared?.id) ||
    (previous?.type === 'dial' && previous.group_id === shared?.id);
  if (shared && !isKnown) hops.push({ reason: shared.type, ...subject.owner, destination: shared });

  const at = new Date().toISOString();
  hops.forEach((hop, place) => {
    const leg_id = `${stepId(call, index)}-${place}`;
    call.report({
      id: `${leg_id}:leg-started`,
      type: 'call.leg_started',
      at,
      call_id: live.storyId,
      leg_id,
      ...hop,
    });
  });

  const passers = forwards.map(({ customer_id, line_id }) => ({ customer_id, line_id }));
  call.change({
    owners: [...live.owners, ...passers, ...(subject ? [subject.owner] : [])],
    lines: [],
    onward: undefined,
  });
  channel.set({ PB_STEP: index, 'CHANNEL(language)': call.voice, ...featuresAt(call, step) });
  call.stand('hangup');
}

function hopOf({ type, id, customer_id, way, destination }: Exit): Hop {
  const isTransfer = type === 'transfer';
  return {
    reason: type,
    customer_id,
    line_id: isTransfer ? id : null,
    destination,
    detail: isTransfer ? undefined : way,
  };
}

/** Whose step it is, and which group or bridge if it is one's. */
function subjectOf(
  { agent }: Call,
  step: Step,
):
  | { owner: Payer; destination?: { type: 'ring_group' | 'bridge'; id: string; extension: string } }
  | undefined {
  const { snapshot } = agent.routing;
  const line = step.line_id && snapshot.line(step.line_id);
  if (line) return { owner: { customer_id: line.customer.id, line_id: line.id } };
  const office =
    (step.type === 'menu' && snapshot.menu(step.menu_id)) ||
    (step.type === 'queue' && snapshot.group(step.group_id));
  if (office) return { owner: { customer_id: office.customer.id, line_id: null } };
  const group = step.type === 'dial' && step.group_id && snapshot.group(step.group_id);
  const shared = group || (step.type === 'conference' && snapshot.bridge(step.bridge_id));
  if (!shared) return undefined;
  const destination = {
    type: group ? 'ring_group' : 'bridge',
    id: shared.id,
    extension: shared.extension,
  } as const;
  return { owner: { customer_id: shared.customer.id, line_id: null }, destination };
}
