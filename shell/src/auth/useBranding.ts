import { getBranding, type DataOf } from '@patchbay/shared-api';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

/** By the page's host: the request's own would be the API's, which may be another. */
export function useBranding(): UseQueryResult<DataOf<typeof getBranding>> {
  return useQuery(getBranding({ host: location.hostname }));
}
