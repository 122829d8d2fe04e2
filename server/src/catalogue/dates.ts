import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import { invalid } from '../core/http/Problem';

export const dayMs = 24 * 3_600_000;

const horizon = new Date('9000-01-01T00:00:00Z');

/** Statuses go by the database's clock, so what starts or ends "now" must be dated by it too. */
export async function databaseNow(tx: Tx): Promise<Date> {
  const { now } = await tx.selectNoFrom(sql<Date>`now()`.as('now')).executeTakeFirstOrThrow();
  return now;
}

export function withinReach(date: Date, field: string): Date {
  if (date < horizon) return date;
  throw invalid({ [field]: 'This must give a real date before the year 9000.' });
}

/** Reads a date that may not be before today, which began up to a day ago in the caller's zone. */
export function todayOrLater(text: string, field: string, now: Date): Date {
  const date = withinReach(new Date(text), field);
  if (now.getTime() - date.getTime() > dayMs) throw invalid({ [field]: 'This cannot be before today.' });
  return date;
}
