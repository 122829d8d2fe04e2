/** The time that a plan was billed for, as far as its subscription ran. */
export interface Term {
  start: Date;
  end: Date;
}

const monthOf = (time: Date): number => time.getUTCFullYear() * 12 + time.getUTCMonth();

/**
 * The months, as 2026-03, for which terms owe fees for each line: that of each start, and each whole month after it that
 * has begun. A year's are not taken in advance, since its lines will change.
 */
export function feeMonths(terms: Term[], now: Date): string[] {
  const months = terms.flatMap(({ start, end }) => {
    const count = Math.max(1, Math.min(monthOf(end), monthOf(now) + 1) - monthOf(start));
    return Array.from({ length: count }, (_, later) =>
      new Date(Date.UTC(start.getUTCFullYear(), start.getUTCMonth() + later)).toISOString().slice(0, 7),
    );
  });
  return [...new Set(months)].sort();
}
