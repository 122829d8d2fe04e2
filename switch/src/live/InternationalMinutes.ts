import type { RoutingCustomer } from '@patchbay/shared-routing';
import { readIfThere, writeWhole } from '../files';

type Customer = Pick<RoutingCustomer, 'id' | 'timezone'>;

interface Tally {
  customers: Record<string, { day: string; seconds: number }>;
  /** Up to when each call in progress has been counted. */
  calls: Record<string, number>;
}

const calendars = new Map<string, Intl.DateTimeFormat>();

export function dayOf({ timezone: timeZone }: Customer, time: number): string {
  const calendar = calendars.get(timeZone) ?? new Intl.DateTimeFormat('en-CA', { timeZone });
  calendars.set(timeZone, calendar);
  return calendar.format(time);
}

/** How long each customer has called abroad today. It is counted as the calls go on, and kept over a restart. */
export class InternationalMinutes {
  private tally: Tally = { customers: {}, calls: {} };
  private isSaved = true;

  constructor(private readonly file: string) {}

  load(): void {
    this.tally = JSON.parse(readIfThere(this.file) ?? 'null') ?? this.tally;
  }

  secondsOf(customer: Customer, now = Date.now()): number {
    const used = this.tally.customers[customer.id];
    return used && used.day === dayOf(customer, now) ? used.seconds : 0;
  }

  /** Adds the time since a call was answered, or was last counted. */
  count(customer: Customer, call: { id: string; answeredAt: number }, now = Date.now()): void {
    const { customers, calls } = this.tally;
    const seconds =
      this.secondsOf(customer, now) + Math.max(0, now - (calls[call.id] ?? call.answeredAt)) / 1000;
    customers[customer.id] = { day: dayOf(customer, now), seconds };
    calls[call.id] = now;
    this.isSaved = false;
  }

  /** Forgets the calls that have ended. */
  save(isLive: (callId: string) => boolean): void {
    if (this.isSaved) return;
    this.tally.calls = Object.fromEntries(Object.entries(this.tally.calls).filter(([id]) => isLive(id)));
    writeWhole(this.file, JSON.stringify(this.tally));
    this.isSaved = true;
  }
}
