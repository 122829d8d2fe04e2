import { barTo } from '../destinations';
import type { Directory, Listing, RoutingLine } from './directory';
import type { CallerId, Note } from './schemas';

/** Three rules on each line make a tree, so this also bounds the size of a plan. */
export const maxForwards = 4;

export interface IncomingCall {
  caller: CallerId;
  /** Whose line is calling. Left out for a call from outside. */
  customer_id?: string;
  directory: Directory;
  /** Filled as the plan is made. */
  notes: Note[];
}

/** One call's arrival at one line. */
export class Visit {
  constructor(
    readonly call: IncomingCall,
    readonly line: RoutingLine,
    /** The ids of the lines and ring groups that have forwarded it here. */
    readonly trail: readonly string[] = [],
  ) {}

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

  /** Whether the line may pass the call on to this number. If not, a note says why. */
  mayPassTo(number: string): boolean {
    const obstacle = this.obstacleTo(number);
    if (obstacle) this.note(obstacle, { number });
    return !obstacle;
  }

  /** Where a number leads when this line passes the call on to it. */
  listingOf(number: string): Listing | undefined {
    return this.call.directory(number, this.line.partner_id);
  }

  next(line: RoutingLine): Visit {
    return new Visit(this.call, line, [...this.trail, this.line.id]);
  }

  private obstacleTo(number: string): Note['reason'] | undefined {
    const { line, trail } = this;
    if (line.customer_status !== 'enabled') return 'customer_inactive';
    const bar = barTo(line, number);
    if (bar) return bar;
    if (trail.length >= maxForwards) return 'too_many_forwards';
    const listing = this.listingOf(number);
    const target = listing?.line ?? listing?.group;
    return target && [...trail, line.id].includes(target.id) ? 'loop' : undefined;
  }
}
