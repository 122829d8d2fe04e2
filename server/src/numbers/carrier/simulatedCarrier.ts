import type { NumberOffer, RateCenter } from '../schemas';
import type { Carrier, NumberSearch } from './Carrier';
import { simulatedAreas, tollFreeCodes } from './simulatedAreas';
import { simulatedPorting, unknownPostalCode } from './simulatedPorting';

const exchange = '555';

/** 555-0100 to 555-0199 are set aside for fiction, so none of these rings a real phone. */
const subscriberNumbers = Array.from({ length: 100 }, (_, index) => `0${100 + index}`);

const nowhere = { country: 'US', state: null, city: null, rate_center: null, lata: null };

// The areas take turns, so that a search without filters does not open on a page of one city.
const northAmerican: NumberOffer[] = subscriberNumbers.flatMap((subscriber) =>
  [
    ...simulatedAreas.map((area) => ({
      ...area,
      type: 'local' as const,
      rate_center: area.city.toUpperCase(),
    })),
    ...tollFreeCodes.map((area_code) => ({ ...nowhere, type: 'tollfree' as const, area_code })),
  ].map((place) => ({
    ...place,
    phone_number: `1${place.area_code}${exchange}${subscriber}`,
    number_display: `(${place.area_code}) ${exchange}-${subscriber}`,
  })),
);

const london = {
  country: 'GB',
  state: null,
  city: 'London',
  rate_center: 'LONDON',
  lata: null,
  area_code: '20',
};

/** Ofcom keeps 020 7946 0000 to 0999 for drama. */
const british: NumberOffer[] = subscriberNumbers.map((subscriber) => ({
  ...london,
  type: 'international',
  phone_number: `44207946${subscriber}`,
  number_display: `+44 20 7946 ${subscriber}`,
}));

const offers = [...northAmerican, ...british];

const rateCenters: RateCenter[] = [...simulatedAreas, london]
  .map(({ city, state, country, lata }) => ({ name: city.toUpperCase(), state, country, lata }))
  .sort((a, b) => a.name.localeCompare(b.name));

const offersByNumber = new Map(offers.map((offer) => [offer.phone_number, offer]));

function matches(offer: NumberOffer, search: NumberSearch): boolean {
  const begins = (value: string | null, wanted: string | undefined): boolean =>
    wanted === undefined || (value ?? '').toLowerCase().startsWith(wanted.trim().toLowerCase());
  // The US and Canada share their toll-free numbers.
  const countries = offer.type === 'tollfree' ? ['US', 'CA'] : [offer.country];
  return (
    // An international number is a local one of another country.
    (offer.type === 'tollfree') === (search.type === 'tollfree') &&
    countries.includes(search.country) &&
    begins(offer.phone_number.slice(offer.type === 'international' ? -8 : -7), search.exchange) &&
    (['state', 'area_code', 'lata', 'city', 'rate_center'] as const).every((field) =>
      begins(offer[field], search[field]),
    )
  );
}

/** The demo's carrier. It keeps no state: what has been sold is whatever the database holds. */
export const simulatedCarrier: Carrier = {
  simulated: true,
  unsupportedFilters: [],
  // Whatever it sold was proven by the sale, so a number that it is asked about is not its own.
  confirmOwned: async () => [],
  search: async (criteria) => offers.filter((offer) => matches(offer, criteria)),
  rateCenters: async ({ country, state, name = '' }) =>
    rateCenters.filter(
      (center) =>
        center.name.includes(name.toUpperCase()) &&
        (!country || center.country === country) &&
        (!state || center.state === state),
    ),
  offerFor: async (number) => offersByNumber.get(number),
  order: async (number) =>
    offersByNumber.has(number)
      ? { status: 'confirmed' }
      : { status: 'refused', reason: 'It is not for sale.' },
  release: async () => ({ status: 'confirmed' }),
  setEmergencyAddress: async () => ({ status: 'confirmed' }),
  objectionTo: async ({ postal_code }) =>
    postal_code === unknownPostalCode
      ? { reason: 'The carrier knows no such postal code.', suggestion: null }
      : undefined,
  listCallerName: async (_, name) =>
    /^[a-z\d ]*$/i.test(name ?? '')
      ? { status: 'confirmed' }
      : { status: 'refused', reason: 'The carrier lists only letters, digits and spaces.' },
  porting: simulatedPorting,
};
