import type { Address } from '@patchbay/shared-api';

const countryNames = new Intl.DisplayNames('en', { type: 'region' });

export function countryName(code: string): string {
  return countryNames.of(code) ?? code;
}

/** As on an envelope in the United States: the street, then the place, then the country if it is another. */
export function addressLines(address: Address): string[] {
  const { street_num, street_name, address_type, address_type_num, city, state, postal_code, country } =
    address;
  return [
    [street_num, street_name, address_type, address_type_num],
    [`${city},`, state, postal_code],
    [country !== 'US' && countryName(country)],
  ]
    .map((parts) => parts.filter(Boolean).join(' '))
    .filter(Boolean);
}
