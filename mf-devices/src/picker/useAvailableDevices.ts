import { listDevices, type DataOf, type InputOf } from '@patchbay/shared-api';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';

export type DeviceResults = UseQueryResult<DataOf<typeof listDevices>>;

const mostShown = 20;

/** The newest devices that match and have a port to spare, with their ports. */
export function useAvailableDevices(q: string, filters: InputOf<typeof listDevices>): DeviceResults {
  return useQuery({
    ...listDevices({
      ...filters,
      available_ports: 'gt:0',
      q: q || undefined,
      embed: ['ports'],
      limit: mostShown,
    }),
    placeholderData: keepPreviousData,
  });
}
