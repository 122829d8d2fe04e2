import { everyRow, listAddresses, type DataOf } from '@patchbay/shared-api';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

export function useAddresses(customerId: string): UseQueryResult<DataOf<typeof listAddresses>> {
  return useQuery(everyRow(listAddresses, { customer_id: customerId, sort: 'created_at' }));
}
