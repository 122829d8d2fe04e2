import { checkMacFormat, checkMacsUnique } from '@patchbay/shared-api';
import { limits } from '@patchbay/shared-api/rules';
import { useDebounced } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import { macEntries } from './newDevices';

export type MacCheck =
  | { status: 'idle' | 'checking' | 'accepted' | 'failed' }
  | { status: 'refused'; invalid: string[]; duplicates: string[] };

const debounceMs = 500;

/** The server's verdict on the MACs as they now stand, asked for once the typing has paused. */
export function useMacCheck(text: string): MacCheck {
  const macs = macEntries(text);
  const isCheckable = macs.length > 0 && text.length <= limits.macList;
  const isSettled = useDebounced(text, debounceMs) === text;

  // The checks are POSTs that change nothing. As a query, an answer can only ever meet the text that it is about.
  const { data, isError } = useQuery({
    queryKey: [checkMacFormat.operation, checkMacsUnique.operation, { macs }],
    queryFn: () =>
      Promise.all([
        checkMacFormat.mutationFn({ body: { macs } }),
        checkMacsUnique.mutationFn({ body: { macs } }),
      ]),
    enabled: isCheckable && isSettled,
    gcTime: 0,
    retry: false,
  });

  if (!isCheckable) return { status: 'idle' };
  if (!data) return { status: isError ? 'failed' : 'checking' };
  const [{ valid, invalid }, { unique, duplicates }] = data;
  return valid && unique ? { status: 'accepted' } : { status: 'refused', invalid, duplicates };
}
