import { countryCodes, statesOf } from '@patchbay/shared-api/rules';
import type { Static } from 'typebox';
import type { Transact } from '../core/database/Database';
import { invalid } from '../core/http/Problem';
import { defaultLimit, type Page } from '../core/list/schemas';
import type { Carrier, NumberSearch } from './carrier/Carrier';
import { heldNumbers } from './owned';
import { heldByOthers, withheld } from './proof/proof';
import type { InventoryPage, InventoryQuery } from './schemas';

/** The numbers for sale. */
export async function searchInventory(
  transact: Transact,
  carrier: Carrier,
  { page, limit, country = 'US', type = 'local', ...filters }: InventoryQuery,
): Promise<Static<typeof InventoryPage>> {
  const search = { ...filters, type, country: country.toUpperCase(), state: filters.state?.toUpperCase() };
  checkSearch(search);
  if (search.lata && carrier.unsupportedFilters.includes('lata'))
    throw invalid({
      lata: 'Your carrier cannot search by LATA. Clear it, and search by place or area code.',
    });
  const offers = await carrier.search(search);

  const numbers = offers.map(({ phone_number }) => phone_number);
  const held = await transact(
    async (tx) =>
      new Set([
        ...(await heldNumbers(tx, numbers)).keys(),
        ...(await heldByOthers(tx, numbers)),
        ...(await withheld(tx, numbers)),
      ]),
  );
  const forSale = offers.filter(({ phone_number }) => !held.has(phone_number));

  return {
    ...cutPage(forSale, { page, limit }),
    simulated: carrier.simulated,
    unsupported_filters: carrier.unsupportedFilters,
  };
}

/** Carriers do not page their answers. */
export function cutPage<Item>(
  items: Item[],
  { page = 1, limit = defaultLimit }: { page?: number; limit?: number },
): Page<Item> {
  return { data: items.slice((page - 1) * limit, page * limit), total: items.length, page, limit };
}

function checkSearch({ country, state, area_code, exchange }: NumberSearch): void {
  if (!countryCodes.includes(country))
    throw invalid({ country: "Must be a country's two-letter code, such as US." });
  if (exchange && !area_code) throw invalid({ exchange: 'Give an area code first.' });
  if (state === undefined) return;
  const states = statesOf(country);
  if (!states) throw invalid({ state: 'Only the US and Canada can be searched by state.' });
  if (!Object.hasOwn(states, state))
    throw invalid({ state: `Must be the two-letter code of a state in ${country}.` });
}
