import { listNumbers, type DataOf, type InputOf } from '@patchbay/shared-api';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';

const mostShown = 20;

/** The first numbers that match. External ones are left out: they serve only as a caller id. */
export function useNumberSearch(
  q: string,
  filters: InputOf<typeof listNumbers>,
): UseQueryResult<DataOf<typeof listNumbers>> {
  return useQuery({
    ...listNumbers({ ...filters, type: 'not_in:external', q: q || undefined, limit: mostShown }),
    placeholderData: keepPreviousData,
  });
}
