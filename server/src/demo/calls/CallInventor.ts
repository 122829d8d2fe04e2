import type { CallEvent } from '../../calls/events';
import type { Dice } from '../Dice';
import { firstNames, lastNames } from '../vocabulary';
import { endings, odds, type Outcome } from './outcomes';
import type { Subscriber } from './subscribers';

export interface InventedCall {
  line: Subscriber;
  start: number;
  direction: 'inbound' | 'outbound';
  /** The other party's number. */
  other: string;
  outcome: Outcome;
  /** From the answer to the end, if it is answered. */
  seconds?: number;
  /** The outside number that took it, once the line had rung. */
  forwardedTo?: string;
}

// Like the 555-01 numbers below, these are set aside for fiction.
const abroad = ['442079460123', '442079460958', '441614960377', '61255509988', '33199001234'] as const;
// The simulated carrier sells nothing here, so an invented stranger never turns out to be a line.
const farAreas = ['216', '302', '401', '505', '605', '802', '907'];

/** Invents calls, and words them as a switch would report them. */
export class CallInventor {
  private made = 0;

  /** `prefix` keeps the calls' ids apart from those of every other inventor. */
  constructor(
    private readonly dice: Dice,
    private readonly prefix: string,
  ) {}

  /** An everyday call of this line. */
  call(line: Subscriber, start: number): InventedCall {
    const { dice } = this;
    const direction = dice.chance(55) ? 'inbound' : 'outbound';
    const call = { line, start, direction, other: this.stranger() } as const;
    if (line.mode === 'fax' || (line.mode === 'voice_fax' && dice.chance(4)))
      return {
        ...call,
        outcome: dice.weighted<Outcome>(odds[`${direction}Fax`]),
        seconds: dice.between(25, 140),
      };

    const outcome = dice.weighted<Outcome>(odds[direction]);
    if (direction === 'inbound') return { ...call, outcome };
    if (dice.chance(4)) return { ...call, other: '*99', outcome: 'connected', seconds: dice.between(15, 90) };
    if (line.international_calling && dice.chance(15)) return { ...call, other: dice.pick(abroad), outcome };
    if (!line.international_calling && dice.chance(1))
      return { ...call, other: dice.pick(abroad), outcome: 'international_disabled' };
    return { ...call, outcome };
  }

  /** In the order in which they happen. */
  events({
    line,
    start,
    direction,
    other,
    outcome,
    forwardedTo,
    seconds = this.talk(outcome),
  }: InventedCall): CallEvent[] {
    const call_id = `${this.prefix}.${this.made++}`;
    const [cause, sip_code] = endings[outcome];
    const isAnswered = sip_code === 200;
    const answer = start + this.ringing(outcome) * 1000;
    const end = answer + (isAnswered ? seconds * 1000 : 0);
    const stamp = (step: number, time: number) => ({
      id: `${call_id}.${step}`,
      call_id,
      at: new Date(time).toISOString(),
    });
    const parties =
      direction === 'inbound'
        ? { endpoint: 'trunk', from: `+${other}`, from_name: nameOf(other), to: `+${line.number}` }
        : { endpoint: line.endpoint, from: `+${line.number}`, to: other.replace(/^(?=\d)/, '+') };
    const is_fax = line.mode === 'fax' || outcome.startsWith('fax');
    const codec = is_fax || this.dice.chance(80) ? 'PCMU' : 'G722';
    const leg_id = 'forward';
    const forward: CallEvent[] = [
      {
        type: 'call.leg_started',
        ...stamp(4, answer - 2000),
        leg_id,
        reason: 'forward',
        destination: { type: 'number', number: `+${forwardedTo}` },
        customer_id: line.customer_id,
        line_id: line.id,
        through_carrier: true,
      },
      { type: 'call.leg_answered', ...stamp(5, answer), leg_id },
    ];
    return [
      { type: 'call.started', ...stamp(0, start), ...parties, is_fax },
      ...(forwardedTo ? forward : []),
      ...(isAnswered ? [{ type: 'call.answered', ...stamp(1, answer), codec } as const] : []),
      { type: 'call.result', ...stamp(2, end), result: outcome },
      { type: 'call.ended', ...stamp(3, end), cause, sip_code },
    ];
  }

  private stranger(): string {
    return `1${this.dice.pick(farAreas)}5550${this.dice.between(100, 199)}`;
  }

  private ringing(outcome: Outcome): number {
    if (outcome === 'voicemail' || outcome === 'no_answer') return 25;
    return outcome === 'connected' || outcome === 'hangup' ? this.dice.between(3, 14) : 1;
  }

  /** Most calls are short, and a few go on and on. */
  private talk(outcome: Outcome): number {
    const { dice } = this;
    if (outcome !== 'connected') return dice.between(8, 50);
    return dice.between(15, dice.chance(85) ? 240 : 1500);
  }
}

/** A number always has the same owner. */
function nameOf(number: string): string {
  const key = Number(number.slice(1, 4)) + Number(number.slice(-2)) * 7;
  return `${firstNames[key % firstNames.length]} ${lastNames[(key * 3) % lastNames.length]}`;
}
