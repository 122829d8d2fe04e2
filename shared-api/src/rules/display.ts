/** The parts of an address that say where it is. */
interface Place {
  street_num: string;
  street_name: string;
  address_type: string | null;
  address_type_num: string | null;
  city: string;
  state: string | null;
  postal_code: string;
  country: string;
}

const regionNames = new Map<string, Intl.DisplayNames>();

export function countryName(code: string, locale = 'en'): string {
  // A form names some 240 countries each time that it renders.
  const names = regionNames.get(locale) ?? new Intl.DisplayNames(locale, { type: 'region' });
  regionNames.set(locale, names);
  return names.of(code) ?? code;
}

/** As on an envelope in the United States: the street, then the place, then the country if it is another. */
export function addressLines(place: Place): string[] {
  return [
    [place.street_num, place.street_name, place.address_type, place.address_type_num],
    [`${place.city},`, place.state, place.postal_code],
    [place.country !== 'US' && countryName(place.country)],
  ]
    .map((parts) => parts.filter(Boolean).join(' '))
    .filter(Boolean);
}

/** Ten digits, with or without a leading 1, take the North American form, and other runs of 11 or 12 a plus. */
export function formatPhone(digits: string): string {
  const [, area, exchange, line] = /^1?(\d{3})(\d{3})(\d{4})$/.exec(digits) ?? [];
  if (line) return `(${area}) ${exchange}-${line}`;
  return /^[1-9]\d{10,11}$/.test(digits) ? `+${digits}` : digits;
}

/** A stored outside number, such as +15125550142, as people write it. Any but a North American one keeps its plus. */
export function showNumber(number: string | null): string {
  return number?.startsWith('+1') ? formatPhone(number.slice(1)) : (number ?? '');
}

/** Whole seconds, as `0:42` or `1:02:03`. */
export function formatDuration(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (part: number): string => String(part).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
