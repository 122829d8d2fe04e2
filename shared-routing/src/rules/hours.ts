import { addDays, datesOfHoliday, weekdayOf } from '@patchbay/shared-api/rules';
import type { OpeningHours } from '../directory';

export type ScheduleState = 'open' | 'closed' | 'holiday';

const clocks = new Map<string, Intl.DateTimeFormat>();

/** What a calendar and a clock on the wall show in that zone. */
export function wallClock(timeZone: string, at: number): { date: string; time: string } {
  // Swedish writes them as 2027-01-31 08:00.
  const clock =
    clocks.get(timeZone) ??
    new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' });
  clocks.set(timeZone, clock);
  const [date = '', time = ''] = clock.format(at).split(' ');
  return { date, time };
}

/** A day that is closed is closed from midnight to midnight, and for as long after as its own hours would have run. */
export function stateAt(schedule: OpeningHours, at: number): ScheduleState {
  const { date: today, time } = wallClock(schedule.timezone, at);
  const yesterday = addDays(today, -1);
  if (isHoliday(schedule, today)) return 'holiday';
  if (schedule.closed_on === today) return 'closed';

  const hoursOf = (date: string): OpeningHours['hours'] =>
    date === schedule.closed_on || isHoliday(schedule, date)
      ? []
      : schedule.hours.filter(({ day }) => day === weekdayOf(date));
  const isOpen =
    hoursOf(today).some(({ from, to }) => from <= time && (time < to || to <= from)) ||
    hoursOf(yesterday).some(({ from, to }) => to <= from && time < to);
  return isOpen ? 'open' : 'closed';
}

export function isClosedToday({ timezone, closed_on }: OpeningHours, at: number): boolean {
  return closed_on === wallClock(timezone, at).date;
}

function isHoliday({ holidays, us_holidays }: OpeningHours, date: string): boolean {
  const year = Number(date.slice(0, 4));
  return (
    holidays.some((holiday) => holiday.date === date) ||
    // New Year's Day may be kept on the 31st of December.
    us_holidays.some((holiday) =>
      [year, year + 1].some((each) => datesOfHoliday(holiday, each).includes(date)),
    )
  );
}
