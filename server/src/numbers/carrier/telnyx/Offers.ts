import { isTollFree, parseNumber, placeOf, typeOf } from '@patchbay/shared-routing';
import { Problem } from '../../../core/http/Problem';
import type { NumberOffer, RateCenter } from '../../schemas';
import type { Carrier, NumberSearch } from '../Carrier';
import { Refusal } from './failures';
import { shapes, type AvailableNumber } from './shapes';
import type { TelnyxApi } from './TelnyxApi';

type Filters = Record<string, string | undefined>;

const mostOffers = 250;
const keptForMs = 5 * 60_000;
const mostSearchesKept = 20;

/** Telnyx answers a search that finds nothing with a 400, whose code it also uses for a wrong filter. */
const nothingFound = /^No (numbers|coverage) found/i;

/** Telnyx's numbers for sale. It does not page a search, so each is kept for a while and paged from there. */
export class Offers {
  private readonly recent = new Map<string, { until: number; offers: NumberOffer[] }>();

  constructor(private readonly api: TelnyxApi) {}

  async search(search: NumberSearch): Promise<NumberOffer[]> {
    const filters = {
      'filter[country_code]': search.country,
      'filter[phone_number_type]': search.type === 'tollfree' ? 'toll_free' : 'local',
      'filter[administrative_area]': search.state,
      'filter[national_destination_code]': search.area_code,
      'filter[phone_number][starts_with]': search.exchange,
      'filter[locality]': search.city?.trim(),
      'filter[rate_center]': search.rate_center?.trim().toUpperCase(),
    };
    const name = JSON.stringify(filters);
    this.dropStale();
    const kept = this.recent.get(name);
    if (kept) return kept.offers;

    const offers = await this.ask(filters);
    if (offers.length > 0) this.recent.set(name, { until: Date.now() + keptForMs, offers });
    return offers;
  }

  /** Telnyx has no list of rate centers, so these are the ones that a search turns up. */
  async rateCenters(criteria: Parameters<Carrier['rateCenters']>[0]): Promise<RateCenter[]> {
    const { country = 'US', state, name = '' } = criteria;
    const centers = new Map<string, RateCenter>();
    for (const { rate_center, state: its } of await this.search({ country, state, type: 'local' })) {
      if (rate_center?.toUpperCase().includes(name.toUpperCase()))
        centers.set(`${rate_center} ${its}`, { name: rate_center, state: its, country, lata: null });
    }
    return [...centers.values()].sort((a, b) => a.name.localeCompare(b.name));
  }

  /** Telnyx takes an order only for a number that a recent search has returned, which this sees to. */
  async offerFor(number: string): Promise<NumberOffer | undefined> {
    const isIt = ({ phone_number }: NumberOffer): boolean => phone_number === number;
    this.dropStale();
    const seen = [...this.recent.values()].flatMap(({ offers }) => offers).find(isIt);
    const forms = parseNumber(`+${number}`);
    if (seen || !forms) return seen;

    const { country, area_code } = placeOf(forms);
    if (country === 'ZZ') return undefined;
    const offers = await this.ask({
      'filter[country_code]': country,
      'filter[phone_number_type]': typeOf(number) === 'tollfree' ? 'toll_free' : undefined,
      'filter[national_destination_code]': area_code ?? undefined,
      'filter[phone_number][ends_with]': forms.number_national.slice(-7),
    });
    return offers.find(isIt);
  }

  /** For when an offer has turned out to be gone. */
  forget(): void {
    this.recent.clear();
  }

  private dropStale(): void {
    for (const [name, { until }] of this.recent) {
      if (until < Date.now() || this.recent.size > mostSearchesKept) this.recent.delete(name);
    }
  }

  private async ask(filters: Filters): Promise<NumberOffer[]> {
    const query = { ...filters, 'filter[limit]': mostOffers, 'filter[best_effort]': false };
    const { data } = await this.api
      .get('/available_phone_numbers', shapes.availableNumbers, query)
      .catch((error: unknown) => {
        if (error instanceof Refusal && nothingFound.test(error.reason)) return { data: [] };
        throw error;
      });
    const suitable = data.filter(isSuitable);
    const offers = suitable.flatMap((available) => offerOf(available) ?? []);
    if (suitable[0] && offers.length === 0)
      throw new Problem(
        502,
        `The carrier offers "${suitable[0].phone_number}", which is not a whole number.`,
      );
    return offers.sort((a, b) => a.phone_number.localeCompare(b.phone_number));
  }
}

/** A line's number must be able to take an emergency address. A toll-free one never can, and is not used as that. */
function isSuitable({ phone_number, best_effort, features }: AvailableNumber): boolean {
  const needed =
    phone_number.startsWith('+1') && !isTollFree(phone_number) ? ['voice', 'emergency'] : ['voice'];
  return !best_effort && needed.every((wanted) => features?.some(({ name }) => name === wanted) ?? true);
}

function offerOf({ phone_number, region_information }: AvailableNumber): NumberOffer | undefined {
  const forms = parseNumber(phone_number);
  if (!forms) return undefined;
  const region = (type: string): string | null =>
    region_information?.find(({ region_type }) => region_type === type)?.region_name || null;
  const { country, area_code } = placeOf(forms);
  return {
    phone_number: forms.number,
    number_display: forms.number_display,
    type: typeOf(forms.number),
    country: region('country_code') ?? country,
    state: region('state'),
    city: region('location'),
    rate_center: region('rate_center'),
    lata: null,
    area_code,
  };
}
