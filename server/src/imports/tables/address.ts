import { addressLines, countryCodes, statesOf, unitTypes } from '@patchbay/shared-api/rules';
import { bodyReader } from '../../core/http/validation';
import { checkAddress } from '../../customers/addresses/checkAddress';
import { NewAddress } from '../../customers/addresses/schemas';
import { misread, type Cells, type Reading } from './Cells';
import { plain } from './headers';
import type { Field } from './Importer';
import { choice, digitsAsTyped } from './readings';

type Place = Pick<
  NewAddress,
  | 'street_num'
  | 'street_name'
  | 'address_type'
  | 'address_type_num'
  | 'city'
  | 'state'
  | 'postal_code'
  | 'country'
>;

function addressFields(prefixes: string[]): Record<string, Field> {
  const withPrefixes = (aliases: string): string =>
    prefixes.flatMap((prefix) => aliases.split(',').map((alias) => `${prefix} ${alias}`)).join();
  return {
    street: {
      aliases: withPrefixes(
        'street,street address,address,address 1,address line 1,street 1,street name,direccion',
      ),
      example: '500 Congress Ave',
    },
    street_num: { aliases: withPrefixes('street number,house number'), example: '500', alternative: true },
    unit: {
      aliases: withPrefixes('unit,suite,apartment,address 2,address line 2,street 2,extended address'),
      example: 'Suite 200',
    },
    city: { aliases: withPrefixes('city,town,ciudad'), example: 'Austin' },
    state: {
      aliases: withPrefixes('state,province,state/province,state/region,state code,province code,region'),
      example: 'TX',
    },
    postal_code: {
      aliases: withPrefixes('postal code,zip,zip code,postcode,zip/postal code,codigo postal'),
      example: '78701',
    },
    country: { aliases: withPrefixes('country,country/region,country code,pais'), example: 'US' },
  };
}

const servicePrefixes = ['', 'e911', 'emergency', '911', 'service'];
/** Responders must not be sent to where the bills go, so a seat does not take those columns unasked. */
export const serviceAddressFields = addressFields(servicePrefixes);
export const billingAddressFields = addressFields([
  ...servicePrefixes,
  ...[
    'billing',
    'billing address',
    'mailing',
    'address',
    'address 1',
    'default address',
    'po',
    'business',
    'work',
    'home',
  ],
]);

const regionNames = new Intl.DisplayNames('en', { type: 'region' });
export const country = choice({
  ...Object.fromEntries(countryCodes.map((code) => [code, regionNames.of(code) ?? ''])),
  US: 'United States,United States of America,USA,Estados Unidos',
  GB: 'United Kingdom,UK,Great Britain',
});

const stateIn = new Map<string, Reading<string>>(
  countryCodes.flatMap((code) => {
    const states = statesOf(code);
    return states ? [[code, choice(states)]] : [];
  }),
);
const unitType = choice(unitTypes);
const checkShape = bodyReader(NewAddress);

const onOneLine =
  /^(?<street>[^,]+)(?:, ?(?<unit>[^,]+))?, ?(?<city>[^,]+)(?:, ?| (?=[a-z]{2},? ))(?<state>[^,\d]+?),? (?<postal_code>\d{5}(?:-\d{4})?|[a-z]\d[a-z] ?\d[a-z]\d)(?:,? (?<country>[^,\d]+))?$/i;

function partsOf(line: string): Record<string, string | undefined> | undefined {
  // Runs of spaces could be shared out between the parts in more ways than there is time to try.
  return onOneLine.exec(line.replace(/\s+/g, ' '))?.groups;
}

/** Reads an address from its columns, or from the street's alone: "500 Congress Ave, Austin, TX 78701". */
export function readAddress(
  cells: Cells,
  defaultCountry: string,
  uses: { isDefault: boolean; servesE911: boolean },
): NewAddress | undefined {
  if (!['street', 'street_num', 'city', 'postal_code'].some((field) => cells.has(field))) return undefined;
  const parts = cells.has('city') ? undefined : partsOf(cells.lines('street') ?? '');
  if (!parts && !cells.has('city') && !cells.has('postal_code') && /\d{5}$/.test(cells.text('street') ?? ''))
    return cells.fault(
      'street',
      'Set its parts apart with commas, as in 500 Congress Ave, Austin, TX 78701.',
    );
  const read = <Value>(field: string, reading: Reading<Value>): Value | undefined => {
    const part = parts?.[field];
    return part ? cells.read('street', () => reading(part)) : cells.read(field, reading);
  };

  const countryCode = read('country', country) ?? defaultCountry;
  const street_num = cells.read('street_num', digitsAsTyped);
  const address = {
    ...read('street', (text) => (street_num ? { street_num, street_name: text } : splitStreet(text))),
    ...read('unit', splitUnit),
    city: read('city', String),
    state: read('state', stateIn.get(countryCode) ?? String),
    postal_code: read('postal_code', (text) => postalCode(text, countryCode)),
    country: countryCode,
  };
  const fieldOf = (name: string): string =>
    name.startsWith('address_type') ? 'unit' : name.startsWith('street') || parts ? 'street' : name;
  return cells.check(() => {
    const checked = checkShape(address);
    checkAddress(checked, uses);
    return checked;
  }, fieldOf);
}

export function describeAddress(address: NewAddress | undefined): Record<string, string | null | undefined> {
  if (!address) return {};
  const { street_num, street_name, address_type, address_type_num, city, state, postal_code } = address;
  const unit = [address_type, address_type_num].filter(Boolean).join(' ');
  return { street: `${street_num} ${street_name}`, unit, city, state, postal_code, country: address.country };
}

/** On one line, to show a difference. */
export function showAddress(address: Place | undefined): string | undefined {
  if (!address) return undefined;
  const { address_type = null, address_type_num = null, state = null } = address;
  return addressLines({ ...address, address_type, address_type_num, state }).join(', ');
}

/** Whatever their case and punctuation. */
export function isSamePlace(one: Place, other: Place): boolean {
  return plain(showAddress(one) ?? '') === plain(showAddress(other) ?? '');
}

function splitStreet(text: string): Pick<NewAddress, 'street_num' | 'street_name'> {
  const [, street_num, street_name] =
    /^([NSEW]?\d\S*?(?: \d\/\d)?|P\.? ?O\.? Box),? +(.+)$/i.exec(text) ?? [];
  if (street_num && street_name) return { street_num, street_name };
  throw misread('Must begin with the house number, as in 500 Congress Ave.');
}

function splitUnit(text: string): Pick<NewAddress, 'address_type' | 'address_type_num'> {
  const unit = digitsAsTyped(text).replace(/^(\d+)(?:st|nd|rd|th) +(floor|fl)\.?$/i, '$2 $1');
  const [, kind, number] = /^([a-z]{2,}\b)?[.#\s]*(.*)$/i.exec(unit) ?? [];
  return { address_type: kind ? unitType(kind) : 'UNIT', address_type_num: number || null };
}

function postalCode(text: string, countryCode: string): string {
  const code = digitsAsTyped(text);
  if (countryCode !== 'US') return code;
  if (/^\d{3,4}$/.test(code))
    throw misread(`A ZIP code has five digits. A spreadsheet may have dropped the zeros before ${code}.`);
  return code.replace(/^(\d{5}) ?(\d{4})$/, '$1-$2');
}
