/** As YYYY-MM-DD. An end that is open is empty. */
export interface Days {
  from: string;
  to: string;
}

export const periods = [
  'today',
  'yesterday',
  'last_7_days',
  'last_30_days',
  'this_month',
  'last_month',
] as const;
export type Period = (typeof periods)[number];

export function todayIn(timeZone: string, now = new Date()): string {
  // Sweden writes a date as a date input does.
  return now.toLocaleDateString('sv', { timeZone });
}

export function daysOfPeriod(period: Period, today: string): Days {
  const [year = 0, month = 1, day = 1] = today.split('-').map(Number);
  const date = (inMonth: number, onDay: number): string =>
    new Date(Date.UTC(year, inMonth - 1, onDay)).toISOString().slice(0, 10);
  return {
    today: { from: today, to: today },
    yesterday: { from: date(month, day - 1), to: date(month, day - 1) },
    last_7_days: { from: date(month, day - 6), to: today },
    last_30_days: { from: date(month, day - 29), to: today },
    this_month: { from: date(month, 1), to: date(month + 1, 0) },
    last_month: { from: date(month - 1, 1), to: date(month, 0) },
  }[period];
}
