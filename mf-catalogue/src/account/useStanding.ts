import { getStanding, type DataOf } from '@patchbay/shared-api';
import { useSession } from '@patchbay/shared-platform';
import { useQuery } from '@tanstack/react-query';

export type Standing = DataOf<typeof getStanding>;

export function useStanding(): Standing | undefined {
  return useQuery(getStanding({ customer_id: useSession().user.entity_id })).data;
}
