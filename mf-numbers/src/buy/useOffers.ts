import { listNumbersForSale, type DataOf, type NumberOffer } from '@patchbay/shared-api';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import { searchToQuery, type Criteria, type OfferSearch } from './offerSearch';

/** An offer as a table's row. Its number is its id. */
export type Offer = NumberOffer & { id: string };

export interface Offers {
  search: OfferSearch;
  result: UseQueryResult<DataOf<typeof listNumbersForSale>>;
  rows: Offer[] | undefined;
  /** The carrier neither searches by LATA nor names a number's. */
  lacksLata: boolean;
  find: (criteria: Criteria) => void;
  setPage: (paging: { page: number; limit: number }) => void;
}

/** The carrier's offer for a search, wherever that search is kept: in the URL, or in a dialog's state. */
export function useOffers(
  search: OfferSearch,
  setSearch: (search: OfferSearch, options?: { replace: boolean }) => void,
): Offers {
  const result = useQuery({
    ...listNumbersForSale(searchToQuery(search)),
    placeholderData: keepPreviousData,
  });

  // Buying the last page, or an old link, can leave the search beyond its end.
  const lastPage =
    result.data && !result.isPlaceholderData
      ? Math.max(1, Math.ceil(result.data.total / search.limit))
      : search.page;
  useEffect(() => {
    if (search.page > lastPage) setSearch({ ...search, page: lastPage }, { replace: true });
  }, [search, lastPage, setSearch]);

  return {
    search,
    result,
    rows: result.data?.data.map((offer) => ({ ...offer, id: offer.phone_number })),
    lacksLata: result.data?.unsupported_filters?.includes('lata') ?? false,
    find: (criteria) => {
      const isRepeat = search.page === 1 && JSON.stringify(criteria) === JSON.stringify(search.criteria);
      if (isRepeat) void result.refetch();
      else setSearch({ ...search, criteria, page: 1 });
    },
    setPage: (paging) => setSearch({ ...search, ...paging }),
  };
}
