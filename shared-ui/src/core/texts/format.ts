import { viewerLocale } from './language';
import { viewerTimeZone } from './timeZone';

/** A formatter costs far more to make than to use, and a table uses one in every row. */
function cached<Format>(make: (locale: string, variant: string) => Format): (variant?: string) => Format {
  const formats = new Map<string, Format>();
  return (variant = '') => {
    const key = `${viewerLocale()} ${variant}`;
    const format = formats.get(key) ?? make(viewerLocale(), variant);
    formats.set(key, format);
    return format;
  };
}

const part = '2-digit';
const day = cached(
  (tag) => new Intl.DateTimeFormat(tag, { month: part, day: part, year: part, timeZone: 'UTC' }),
);
const dateTime = cached(
  (tag, timeZone) =>
    new Intl.DateTimeFormat(tag, { month: part, day: part, year: part, hour: part, minute: part, timeZone }),
);
const money = cached((tag, currency) => new Intl.NumberFormat(tag, { style: 'currency', currency }));
const number = cached((tag) => new Intl.NumberFormat(tag));

/** As `12/25/26 03:05 PM`, in the viewer's time zone. */
export function formatDateTime(iso: string): string {
  return dateTime(viewerTimeZone()).format(new Date(iso)).replace(',', '');
}

/** A calendar date such as `2026-12-25`, as `12/25/26`. It is the same day in every time zone. */
export function formatDay(date: string): string {
  return day().format(new Date(date));
}

export function formatMoney(cents: number, currency: string): string {
  return money(currency).format(cents / 100);
}

export function formatNumber(value: number): string {
  return number().format(value);
}
