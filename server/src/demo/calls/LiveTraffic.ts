import { randomUUID } from 'node:crypto';
import type { CallEvent } from '../../calls/events';
import { asPartner } from '../../core/database/asPartner';
import type { Transact } from '../../core/database/Database';
import { takeEvents } from '../../switch/intake';
import { Dice } from '../Dice';
import { CallInventor } from './CallInventor';
import { subscribers } from './subscribers';

const callEveryMs = 12_000;
/** So that the first screen anyone opens has some. */
const callsAtFirst = 4;

/** Calls that start, are answered and end as time passes, on one partner's lines. */
export class LiveTraffic {
  private readonly run = randomUUID();
  private readonly dice = new Dice(this.run);
  private readonly inventor = new CallInventor(this.dice, this.run);
  private coming: CallEvent[] = [];
  private nextCallAt: number | undefined;

  constructor(
    private readonly transact: Transact,
    private readonly partnerId: string,
  ) {}

  /** Reports what has happened by now. */
  async tick(now: number): Promise<void> {
    if (this.nextCallAt === undefined) {
      // Closes the calls that the last run left open.
      const restart = { id: this.run, type: 'switch.started', at: new Date(now).toISOString() };
      await this.transact((tx) => takeEvents(tx, [restart]));
    }
    if (now >= (this.nextCallAt ?? now)) await this.placeCalls(now, this.nextCallAt ? 1 : callsAtFirst);

    const due = this.coming.filter(({ at }) => Date.parse(at) <= now);
    if (due.length > 0) await this.transact((tx) => takeEvents(tx, due));
    this.coming = this.coming.filter((event) => !due.includes(event));
  }

  /** Ends the calls in progress, so that they are not logged as lost. */
  async hangUp(now: number): Promise<void> {
    const rest = this.coming.map((event) => ({ ...event, at: new Date(now).toISOString() }));
    this.coming = [];
    if (rest.length > 0) await this.transact((tx) => takeEvents(tx, rest));
  }

  private async placeCalls(now: number, count: number): Promise<void> {
    const { dice, inventor } = this;
    this.nextCallAt = now + dice.between(callEveryMs / 2, callEveryMs * 1.5);
    const lines = await this.transact((tx) => asPartner(tx, this.partnerId, () => subscribers(tx)));
    const free = lines.filter(({ is_online, is_taken }) => is_online && !is_taken);
    for (const line of new Set(free.slice(0, count).map(() => dice.pick(free)))) {
      const call = inventor.call(line, now);
      // Nobody is there to leave a message.
      const outcome = call.outcome === 'voicemail' ? 'no_answer' : call.outcome;
      this.coming.push(...inventor.events({ ...call, outcome, seconds: dice.between(20, 120) }));
    }
  }
}
