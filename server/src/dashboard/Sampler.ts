import { dashboardRanges, deviceSampleMinutes } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import type { Logger } from 'pino';
import type { Transact, Tx } from '../core/database/Database';
import { Routine } from '../core/Routine';

export const sampleEveryMs = deviceSampleMinutes * 60_000;
const dayMs = 24 * 3_600_000;
// A little longer than any chart reaches back, in any time zone.
const samplesKeptMs = 2 * dayMs;
const visitsKeptMs = (Math.max(...dashboardRanges) + 2) * dayMs;

/** Records how many devices each partner has online now, as the sample of the periods that hold these times. */
export async function sampleDevices(tx: Tx, times: number[]): Promise<void> {
  const periods = times.map((time) => new Date(time - (time % sampleEveryMs)).toISOString());
  await sql`select sample_devices(${periods}::timestamptz[])`.execute(tx);
}

/** Samples the devices and forgets old history, on the clock. Any number of servers may do so on one database. */
export class Sampler extends Routine {
  constructor(
    private readonly transact: Transact,
    log: Logger,
  ) {
    super(log, 'Cannot sample the devices that are online');
  }

  tick(now: number): Promise<void> {
    const [samplesBefore, visitsBefore] = [new Date(now - samplesKeptMs), new Date(now - visitsKeptMs)];
    return this.transact(async (tx) => {
      await sampleDevices(tx, [now]);
      await sql`select forget_dashboard_history(${samplesBefore}, ${visitsBefore})`.execute(tx);
    });
  }

  protected round(): Promise<void> {
    return this.tick(Date.now());
  }

  protected pauseMs(): number {
    return sampleEveryMs - (Date.now() % sampleEveryMs);
  }
}
