// A switch writes 2026-03-01 14:05:09. A spreadsheet that saves its file again writes the time in its own way.
import type { DateOrder } from '@patchbay/shared-api/rules';
import { invalid } from '../../core/http/Problem';

const months = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const dateAndTime = /^(.{6,20}?)(?:T|,? )(\d\d?):(\d\d)(:\d\d(?:\.\d+)?)?(?:\s?([ap])\.?m\.?)?$/i;

/** As a switch would have written it, or unchanged if it is no time. `column` is for the refusal of an unclear date. */
export function asSwitchWrites(text: string, order: DateOrder | undefined, column: string): string {
  const [, date = '', hours, minutes, seconds = ':00', half] = dateAndTime.exec(text) ?? [];
  const [year, month, day] = partsOf(date, order, column);
  if (!year || !month || !day) return text;
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hours);
  return `${year < 100 ? 2000 + year : year}-${twoDigits(month)}-${twoDigits(day)} ${twoDigits(hour)}:${minutes}${seconds}`;
}

/** The year, the month and the day. */
function partsOf(date: string, order: DateOrder | undefined, column: string): (number | undefined)[] {
  const [first = 0, second = 0, third] = date.match(/\d+/g)?.map(Number) ?? [];
  const named = months.findIndex((name) => date.toLowerCase().includes(name)) + 1;
  if (named) return first > 31 ? [first, named, second] : [second, named, first];
  if (first > 31) return [first, second, third];

  const known = order ?? orderOf(first, second, date);
  if (known) return known === 'day_first' ? [third, second, first] : [third, first, second];
  throw invalid({
    [column]: `"${date}" may begin with its month or with its day. Choose the order of the dates.`,
  });
}

function orderOf(first: number, second: number, date: string): DateOrder | undefined {
  if (second > 12 || first === second) return 'month_first';
  return first > 12 || date.includes('.') ? 'day_first' : undefined;
}

function twoDigits(number: number): string {
  return String(number).padStart(2, '0');
}
