import type { BillingSettings } from '../settings/schemas';

/** By noon in UTC the day has begun in every zone, so a run on the 1st has everyone's calls of the month before. */
const runHour = 12;

export function nextRunAfter(
  { schedule, run_day }: Pick<BillingSettings, 'schedule' | 'run_day'>,
  now: Date,
): Date | null {
  if (schedule === 'off') return null;
  const [year, month, day] = [now.getUTCFullYear(), now.getUTCMonth(), now.getUTCDate()];
  const run = (later: number): Date =>
    new Date(
      schedule === 'daily'
        ? Date.UTC(year, month, day + later, runHour)
        : Date.UTC(year, month + later, run_day, runHour),
    );
  return run(0) > now ? run(0) : run(1);
}
