import { keysTo, type Destination } from '../Destination';
import type { RoutingLine, World } from '../directory';
import type { CallerId, Note } from '../plan';
import { holderFor } from './holders';
import { barTo, hasFreeForward, senderOf, type Sender } from './limits';

/** Three rules on each line make a tree, so this also bounds the size of a plan. */
export const maxForwards = 4;

export interface IncomingCall extends World {
  /** What a phone here is shown. */
  caller: CallerId;
  /** The line that is calling, or else the number that was called from outside, and whose that is. */
  source: { line: RoutingLine } | { number: string | null; partner_id: string | null };
  /** The line whose virtual number it has come to. */
  virtualOf?: string;
  /** Filled as the plan is made. */
  notes: Note[];
}

/** The numbers, and the ids of the lines, groups and schedules, that have passed a call on. */
export type Trail = readonly string[];

/**
 * Follows a hosted number to the line, group or the like that it leads to, if any. A number that is left goes to the
 * carrier.
 */
export function resolve({ directory }: World, { customer }: Sender, to: Destination): Destination | null {
  const holder = to.type === 'number' ? holderFor(directory, to.number, customer.partner_id) : undefined;
  if (!holder) return to;
  return holder.destination?.type === 'number' ? null : holder.destination;
}

/** Why the last of the trail may not pass the call on there. */
export function obstacleTo(
  call: IncomingCall,
  sender: Sender,
  trail: Trail,
  to: Destination,
): Note['reason'] | undefined {
  if (to.type === 'hang_up') return undefined;
  if (to.type !== 'number' && to.id === null) return 'unavailable';
  if (to.type === 'voicemail') return undefined;
  if (to.type === 'number' && sender.customer.status !== 'enabled') return 'customer_inactive';
  const bar = to.type === 'number' && barTo(call.live, sender, to.number);
  if (bar) return bar;
  if (trail.length > maxForwards) return 'too_many_forwards';

  const target = resolve(call, sender, to);
  if (target?.type === 'number') return hasFreeForward(call.live, sender) ? undefined : 'forwards_full';
  return target && 'id' in target && target.id && trail.includes(target.id) ? 'loop' : undefined;
}

/** One call's arrival at one line. */
export class Visit {
  readonly sender: Sender;
  /** The trail of a call that this line passes on. */
  readonly onward: Trail;

  constructor(
    readonly call: IncomingCall,
    readonly line: RoutingLine,
    readonly trail: Trail = [],
  ) {
    this.sender = senderOf(line);
    this.onward = [...trail, line.id];
  }

  note(reason: Note['reason'], about: Pick<Note, 'number' | 'feature'> = {}): void {
    const note = { reason, line_id: this.line.id, ...about };
    const isKnown = this.call.notes.some((other) => JSON.stringify(other) === JSON.stringify(note));
    if (!isKnown) this.call.notes.push(note);
  }

  /** A setting applies only when it is on and the line is allowed its feature. */
  applies(feature: NonNullable<Note['feature']>, isOn: boolean): boolean {
    if (isOn && !this.line.features[feature]) this.note('not_allowed', { feature });
    return isOn && this.line.features[feature];
  }

  /** Whether the line may pass the call on there. If not, a note says why. */
  mayPassTo(destination: Destination): boolean {
    const obstacle = obstacleTo(this.call, this.sender, this.onward, destination);
    if (obstacle) this.note(obstacle, { number: keysTo(destination) });
    return !obstacle;
  }
}
