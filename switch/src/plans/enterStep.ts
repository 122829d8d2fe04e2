import type { Destination, Payer, Step } from '@patchbay/shared-routing';
import type { Call } from './Call';

interface Hop extends Payer {
  reason: 'forward' | 'ring_group' | 'bridge';
  destination: Destination;
}

/** Frees what the last step held, and reports the legs that lead to this one without a channel of their own. */
export function enterStep(call: Call, index: number, step: Step): void {
  const { id: call_id, channel, plan } = call;
  const { forwards = [] } = step;
  const subject = subjectOf(call, step);
  // The forwarding that goes to the carrier has a channel.
  const hosted = step.type === 'dial' && step.reason === 'forward' ? forwards.slice(0, -1) : forwards;
  const hops: Hop[] = hosted.map(({ customer_id, line_id, destination }) => ({
    reason: 'forward',
    customer_id,
    line_id,
    destination,
  }));

  const last = hosted.at(-1)?.destination;
  const shared = subject?.destination;
  const previous = plan.steps[index - 1];
  const isKnown =
    (last && 'id' in last && last.id === shared?.id) ||
    (previous?.type === 'dial' && previous.group_id === shared?.id);
  if (shared && !isKnown) hops.push({ reason: shared.type, ...subject.owner, destination: shared });

  const at = new Date().toISOString();
  hops.forEach((hop, place) => {
    const leg_id = `step-${String(index).padStart(3, '0')}-${place}`;
    call.report({ id: `${call_id}:${leg_id}`, type: 'call.leg_started', at, call_id, leg_id, ...hop });
  });

  const passers = forwards.map(({ customer_id, line_id }) => ({ customer_id, line_id }));
  call.change({
    owners: [...call.live.owners, ...passers, ...(subject ? [subject.owner] : [])],
    lines: [],
    onward: undefined,
    taken: undefined,
  });
  channel.set({ PB_STEP: index, PB_RESULT: 'hangup' });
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
