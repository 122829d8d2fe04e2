import type { Schedule } from '@patchbay/shared-api';
import { weekdays, type Weekday } from '@patchbay/shared-api/rules';
import { viewerLocale } from '@patchbay/shared-ui/core';
import { array, type AnySchema } from 'yup';
import type { Texts } from '../texts';

export type Hours = Schedule['hours'];

export const usualRange = { from: '08:00', to: '17:00' };
export const usualHours: Hours = weekdays.slice(0, 5).map((day) => ({ day, ...usualRange }));

export function hoursSchema(t: Texts): AnySchema {
  return array().test('times', t('schedules.timesRequired'), (hours: Hours = []) =>
    hours.every(({ from, to }) => from && to),
  );
}

export function dayName(day: Weekday, weekday: 'short' | 'long' = 'short'): string {
  // The year 2024 began on a Monday.
  return new Date(Date.UTC(2024, 0, 1 + weekdays.indexOf(day))).toLocaleDateString(viewerLocale(), {
    weekday,
    timeZone: 'UTC',
  });
}

/** As `Mon–Fri 08:00–17:00 · Sat 09:00–12:00`. */
export function describeHours(hours: Hours): string {
  const runs: { days: Weekday[]; times: string }[] = [];
  for (const day of weekdays) {
    const times = hours
      .filter((range) => range.day === day)
      .map(({ from, to }) => `${from}–${to}`)
      .sort()
      .join(', ');
    const last = runs.at(-1);
    if (last?.times === times) last.days.push(day);
    else runs.push({ days: [day], times });
  }
  return runs
    .filter(({ times }) => times)
    .map(
      ({ days, times }) =>
        `${days
          .toSpliced(1, days.length - 2)
          .map((day) => dayName(day))
          .join('–')} ${times}`,
    )
    .join(' · ');
}
