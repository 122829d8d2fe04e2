import type { Static } from 'typebox';
import { invalid } from '../core/http/Problem';
import type { Carrier } from './carrier/Carrier';
import { cutPage } from './inventory';
import type { RateCenterPage, RateCenterQuery } from './schemas';

/** The rate centers in which the carrier sells numbers: by `state`, or by `name`, which is given as `q`. */
export async function lookUpRateCenters(
  carrier: Carrier,
  by: string,
  { state, q, country, ...paging }: RateCenterQuery,
): Promise<Static<typeof RateCenterPage>> {
  if (by === 'state' && !state) throw invalid({ state: 'This field is required.' });
  if (by === 'name' && !q) throw invalid({ q: 'This field is required.' });
  const found = await carrier.rateCenters({
    country: country?.toUpperCase(),
    state: state?.toUpperCase(),
    name: q?.trim(),
  });
  return cutPage(found, paging);
}
