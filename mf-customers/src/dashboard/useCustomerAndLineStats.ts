import { getCustomerStats, getLineStats, type DataOf } from '@patchbay/shared-api';
import type { StatsSource } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';

type Counts = DataOf<typeof getCustomerStats> &
  Pick<DataOf<typeof getLineStats>, 'total_personal_lines' | 'total_sip_trunk_lines'>;

/** The two answers as one, so that a card's tiles load, fail and retry together. */
export function useCustomerAndLineStats(): StatsSource<keyof Counts> {
  const customers = useQuery(getCustomerStats());
  const lines = useQuery(getLineStats());
  return {
    data: customers.data && lines.data && { ...lines.data, ...customers.data },
    error: customers.error ?? lines.error,
    refetch: () => Promise.all([customers.refetch(), lines.refetch()]),
  };
}
