import { everyRow, listDeviceModels, type DataOf } from '@patchbay/shared-api';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

/** The whole catalogue, by brand and model. */
export function useDeviceModels(): UseQueryResult<DataOf<typeof listDeviceModels>> {
  return useQuery(everyRow(listDeviceModels, {}));
}
