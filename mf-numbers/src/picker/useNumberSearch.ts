import { listNumbers, type DataOf, type InputOf } from '@patchbay/shared-api';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';

const mostShown = 20;

export const debounceMs = 300;

export const inInventory = { is_available: 'true' };

/** The aging numbers that a customer may have back. */
export function formerlyOf(customerId: string): InputOf<typeof listNumbers> {
  return { status: 'reseller_inventory', former_customer_id: customerId };
}

/** The first numbers that match. External ones are left out: they serve only as a caller id. */
export function useNumberSearch(
  q: string,
  filters: InputOf<typeof listNumbers>,
): UseQueryResult<DataOf<typeof listNumbers>> {
  return useQuery({
    ...listNumbers({ limit: mostShown, ...filters, type: 'not_in:external', q: q || undefined }),
    placeholderData: keepPreviousData,
  });
}
