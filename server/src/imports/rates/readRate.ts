import { ratingLimits, type DateOrder } from '@patchbay/shared-api/rules';
import type { NewRate } from '../../billing/rating/decks/writeRates';
import { misread, type Cells } from '../tables/Cells';

export interface RateReading {
  dates?: DateOrder;
  /** For rows without a date of their own. */
  effective_from?: string;
  /** Under any other header, 447,700 may as well be one prefix that a spreadsheet has grouped. */
  hasPrefixLists: boolean;
}

function prefixes(text: string, { hasPrefixLists }: RateReading): string[] {
  return (hasPrefixLists ? text.split(/[,;|\s]+/).filter(Boolean) : [text]).map((one) => {
    const [, digits] = /^(?:\+|00|011)?([1-9]\d{0,14})(?:\.00?|\*)?$/.exec(one) ?? [];
    if (digits) return digits;
    throw misread(
      `"${one}" is not a prefix: up to 15 digits, from the country code on. A list of them needs the header "Prefixes".`,
    );
  });
}

/** The digits go to the database as they are written, and never through a float. */
function money(text: string): string {
  const [, written] =
    /^(?:\$|USD|CAD)? ?((?:\d+|\d*[.,]\d+)(?:E[+-]?\d{1,2})?) ?(?:\$|USD|CAD)?$/i.exec(text) ?? [];
  const digits = written?.replace(',', '.');
  if (!digits || /^[1-9]\d{0,2},\d{3}$/.test(written ?? '') || Number(digits) > ratingLimits.rate)
    throw misread(`"${text}" is not an amount from 0 to ${ratingLimits.rate}, such as 0.0125.`);
  return digits;
}

function seconds(text: string): number {
  const value = Number(/^(\d+)(?:[.,]0{1,2})? ?s?$/.exec(text)?.[1]);
  if (value >= 1 && value <= ratingLimits.increment) return value;
  throw misread(`"${text}" is not a number of seconds from 1 to ${ratingLimits.increment}.`);
}

function increments(text: string): number[] {
  if (!/^\d+(\.0+| ?[-/+] ?\d+)?$/.test(text))
    throw misread(
      `"${text}" is not a pair of increments, such as 30/6. A spreadsheet may have made a date of it.`,
    );
  return text.split(/ ?[-/+] ?/).map(seconds);
}

/** In UTC, unless it has an offset. */
export function effectiveTime(text: string, order?: DateOrder): string {
  const [, a = '', b = '', c = '', time = '0:00', offset = 'Z'] =
    /^(\d{1,4})[-/.](\d\d?)[-/.](\d{1,4})(?:[T ](\d\d?:\d\d(?::\d\d(?:\.\d+)?)?) ?(?:UTC|GMT|(Z|[+-]\d\d:?\d\d))?)?$/.exec(
      text,
    ) ?? [];
  if (c.length === 4 && !order && Number(a) !== Number(b) && Math.max(Number(a), Number(b)) <= 12)
    throw misread(`"${text}" could be either of two days. Choose the order of dates.`);
  const isDayFirst = order ? order === 'day_first' : Number(a) > 12;
  const [year, month, day] = a.length === 4 ? [a, b, c] : isDayFirst ? [c, b, a] : [c, a, b];
  const date = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  const moment = new Date(`${date}T${time.replace(/^\d:/, '0$&')}${offset}`);
  if (
    !/^(19|20)\d\d$/.test(year) ||
    Number.isNaN(moment.getTime()) ||
    !new Date(date).toISOString().startsWith(date)
  )
    throw misread(`"${text}" is not a date, such as 2026-03-01.`);
  return moment.toISOString();
}

/** Why a row's price cannot be honored, if it cannot. */
export function whyLeftOut(cells: Cells): string | undefined {
  if (cells.has('origin') && !/^(all|any|\*)$/i.test(cells.text('origin') ?? ''))
    return 'Prices that depend on where a call comes from are left out. Such calls take the rate that names no origin.';
  if (cells.has('exact_match') && !/^(false|no|n|f|0)$/i.test(cells.text('exact_match') ?? ''))
    return 'Prices for one exact number are left out, since every rate here is for a prefix.';
  return undefined;
}

/** A rate for each prefix of the row. It throws the row's faults. */
export function readRates(cells: Cells, reading: RateReading): NewRate[] {
  const all = cells.require('prefix', (text) => prefixes(text, reading)) ?? [];
  const rate = cells.require('rate', money) ?? '';
  const pair = cells.read('increments', increments) ?? [];
  const first = cells.read('first_increment', seconds) ?? pair[0];
  const next = cells.read('next_increment', seconds) ?? pair.at(-1);
  const terms = {
    description: cells.text('description')?.slice(0, ratingLimits.description),
    rate,
    first_increment: first ?? next ?? 60,
    next_increment: next ?? first ?? 60,
    connect_fee: cells.read('connect_fee', money) ?? '0',
    effective_from:
      cells.read('effective_date', (text) => effectiveTime(text, reading.dates)) ?? reading.effective_from,
  };
  if (all.length === 0) cells.fault('prefix', 'This field is required.');
  if (!first && !next) cells.notices.push('Without increments, calls are billed by the whole minute.');
  if (Number(cells.read('intrastate_rate', money) ?? rate) !== Number(rate))
    cells.notices.push(
      'The intrastate price is not used: calls within a state take the same rate as others.',
    );
  cells.settle();
  return all.map((prefix) => ({ prefix, ...terms }));
}
