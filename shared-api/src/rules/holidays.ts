// Dates are days of the calendar, written as 2027-07-04, in no time zone.

export const weekdays = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'] as const;
export type Weekday = (typeof weekdays)[number];

export const usHolidays = [
  'new_year',
  'martin_luther_king',
  'presidents',
  'memorial',
  'juneteenth',
  'independence',
  'labor',
  'columbus',
  'veterans',
  'thanksgiving',
  'after_thanksgiving',
  'christmas_eve',
  'christmas',
] as const;
export type UsHoliday = (typeof usHolidays)[number];

/** A month and a day, and for one that moves, the weekday that it falls on in the seven days from there. */
const holidayDates: Record<UsHoliday, [string, Weekday?]> = {
  new_year: ['01-01'],
  martin_luther_king: ['01-15', 'mon'],
  presidents: ['02-15', 'mon'],
  memorial: ['05-25', 'mon'],
  juneteenth: ['06-19'],
  independence: ['07-04'],
  labor: ['09-01', 'mon'],
  columbus: ['10-08', 'mon'],
  veterans: ['11-11'],
  thanksgiving: ['11-22', 'thu'],
  after_thanksgiving: ['11-23', 'fri'],
  christmas_eve: ['12-24'],
  christmas: ['12-25'],
};

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);
}

export function weekdayOf(date: string): Weekday {
  return weekdays.at(new Date(date).getUTCDay() - 1) ?? 'sun';
}

/** A federal holiday that falls on a weekend is also kept on the weekday beside it. */
export function datesOfHoliday(holiday: UsHoliday, year: number): string[] {
  const [day, weekday] = holidayDates[holiday];
  const date = `${String(year).padStart(4, '0')}-${day}`;
  const falls = weekdayOf(date);
  if (weekday) return [addDays(date, (weekdays.indexOf(weekday) - weekdays.indexOf(falls) + 7) % 7)];
  if (holiday === 'christmas_eve') return [date];
  if (falls === 'sat') return [addDays(date, -1), date];
  return falls === 'sun' ? [date, addDays(date, 1)] : [date];
}
