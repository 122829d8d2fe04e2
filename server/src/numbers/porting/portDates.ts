import type { Tx } from '../../core/database/Database';
import { conflict, invalid } from '../../core/http/Problem';

interface PortDates {
  requested_date?: string;
  confirmed_date?: string | null;
}

/** The day that an instant falls on for the reseller. */
export async function localDayOf(tx: Tx, time: Date): Promise<string> {
  const { default_timezone } = await tx
    .selectFrom('partners')
    .select('default_timezone')
    .executeTakeFirstOrThrow();
  return time.toLocaleDateString('sv-SE', { timeZone: default_timezone });
}

/** The days that an instant falls on for the reseller and in UTC, which programs go by. The earlier comes first. */
export async function daysOf(tx: Tx, time: Date): Promise<{ earlier: string; later: string }> {
  const local = await localDayOf(tx, time);
  const utc = time.toISOString().slice(0, 10);
  return local < utc ? { earlier: local, later: utc } : { earlier: utc, later: local };
}

export function checkRequestedDate(date: string, today: string): void {
  if (date < today) throw invalid({ requested_date: 'This cannot be before today.' });
}

/** A carrier's answer can be recorded late, so its date may have passed. */
export function checkConfirmedDate(date: string, orderedOn: string): void {
  if (date < orderedOn) throw invalid({ confirmed_date: 'This cannot be before the day of the order.' });
}

/** Until its date, the numbers' calls still go to the carrier that is losing them. */
export function checkIsDue({ requested_date, confirmed_date }: PortDates, today: string): void {
  const due = confirmed_date ?? requested_date;
  if (due && due > today)
    throw conflict(
      `This port is set for ${due}. If the numbers have moved already, change its date first.`,
      'status',
    );
}
