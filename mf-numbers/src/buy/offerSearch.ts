import type { InputOf, listNumbersForSale } from '@patchbay/shared-api';
import { countryCodes, limits, statesOf } from '@patchbay/shared-api/rules';
import { defaultPageSize, pageSizes } from '@patchbay/shared-ui/data';

/** What the search form holds. An empty text stands for any. */
export interface Criteria {
  country: string;
  type: 'local' | 'tollfree';
  state: string;
  area_code: string;
  exchange: string;
  lata: string;
  city: string;
  rate_center: string;
}

export interface OfferSearch {
  criteria: Criteria;
  page: number;
  limit: number;
}

export const codeLength = 3;
const lastPage = 1_000_000;

export const defaultSearch: OfferSearch = { criteria: criteriaOf({}), page: 1, limit: defaultPageSize };

/** Makes a search that the carrier accepts of a form or an address, by leaving out whatever does not apply. */
export function criteriaOf(given: Partial<Record<keyof Criteria, string>>): Criteria {
  const code = (text = ''): string => text.replace(/\D/g, '').slice(0, codeLength);
  const name = (text = ''): string => text.trim().slice(0, limits.name);
  const country = countryCodes.find((known) => known === given.country?.toUpperCase()) ?? 'US';
  const area_code = code(given.area_code);
  const dialled = { country, area_code, exchange: area_code && code(given.exchange) };

  // A toll-free number belongs to no place.
  if (given.type === 'tollfree')
    return { ...dialled, type: 'tollfree', state: '', lata: '', city: '', rate_center: '' };
  return {
    ...dialled,
    type: 'local',
    state: Object.keys(statesOf(country) ?? {}).find((known) => known === given.state?.toUpperCase()) ?? '',
    lata: code(given.lata),
    city: name(given.city),
    rate_center: name(given.rate_center),
  };
}

export function searchFromUrl(params: URLSearchParams): OfferSearch {
  const page = Number(params.get('page'));
  return {
    criteria: criteriaOf(Object.fromEntries(params)),
    page: Number.isInteger(page) && page > 0 ? Math.min(page, lastPage) : 1,
    limit: pageSizes.find((size) => size === Number(params.get('limit'))) ?? defaultSearch.limit,
  };
}

/** Only what differs from the default search. */
export function searchToUrl(search: OfferSearch): URLSearchParams {
  const usual = new Map(Object.entries(searchToQuery(defaultSearch)));
  const changed = Object.entries(searchToQuery(search)).filter(([name, value]) => value !== usual.get(name));
  return new URLSearchParams(changed.map(([name, value]) => [name, String(value)]));
}

export function searchToQuery({ criteria, page, limit }: OfferSearch): InputOf<typeof listNumbersForSale> {
  return { ...Object.fromEntries(Object.entries(criteria).filter(([, value]) => value)), page, limit };
}
