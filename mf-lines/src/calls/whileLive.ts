import type { Call } from '@patchbay/shared-api';
import { polling } from '../line/polling';

/** Keeps a page of calls fresh for as long as one of them has not ended. */
export const whileLive = {
  refetchInterval: ({ state }: { state: { data?: { data: Call[] } } }): number | false =>
    state.data?.data.some(({ ended_at }) => ended_at === null) ? polling.refetchInterval : false,
};
