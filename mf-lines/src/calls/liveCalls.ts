import type { Call, InputOf, listCallLogs } from '@patchbay/shared-api';
import { viewerTimeZone } from '@patchbay/shared-ui/core';
import { polling } from '../line/polling';

type Params = InputOf<typeof listCallLogs>;
type Options = ReturnType<typeof listCallLogs>;

/** Keeps a page of calls fresh for as long as one of them has not ended. */
const whileLive = {
  refetchInterval: ({ state }: { state: { data?: { data: Call[] } } }): number | false =>
    state.data?.data.some(({ ended_at }) => ended_at === null) ? polling.refetchInterval : false,
};

/** A log's query, which keeps live calls fresh, and is exported with its times as the screen shows them. */
export function liveCalls(list: (params: Params) => Options): (params: Params) => Options & typeof whileLive {
  return (params) => ({
    ...list(params),
    ...whileLive,
    saveAsCsv: list({ ...params, tz: viewerTimeZone() }).saveAsCsv,
  });
}
