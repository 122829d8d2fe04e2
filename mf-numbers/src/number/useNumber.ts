import { getNumber, type PhoneNumber } from '@patchbay/shared-api';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { awaitsCarrier } from './standing';

const pollMs = 2000;

/** Options that keep a list fresh while the carrier has yet to answer about one of its numbers. */
export const followingCarrier = {
  refetchInterval: ({ state }: { state: { data?: { data: PhoneNumber[] } } }): number | false =>
    state.data?.data.some(awaitsCarrier) ? pollMs : false,
};

/** One number, followed until the carrier has answered about its order, emergency address or caller name. */
export function useNumber(id: string): UseQueryResult<PhoneNumber> {
  return useQuery({
    ...getNumber({ number_id: id }),
    refetchInterval: ({ state }) => (state.data && awaitsCarrier(state.data) ? pollMs : false),
  });
}
