import {
  barTo,
  isReachable,
  type LiveState,
  type Payer,
  type Sender,
  type Snapshot,
} from '@patchbay/shared-routing';
import type { LiveCall } from './LiveCalls';

type Known = Pick<Snapshot, 'account' | 'customer' | 'line'>;

/** Undefined if it may not call out: it has been disabled or deleted, or has moved to another switch. */
export function senderFor(known: Known, { customer_id, line_id }: Payer): Sender | undefined {
  const [customer, line] = [known.customer(customer_id), line_id ? known.line(line_id) : null];
  if (customer?.status !== 'enabled' || line === undefined) return undefined;
  return !line || line.status === 'enabled' ? { customer, line } : undefined;
}

/** Why a call in progress may not go on, if it may not. An emergency call is the dialplan's alone. */
export function reasonToEnd(known: Known, live: LiveState, call: LiveCall): string | undefined {
  const { endpoint, caller, answerer, carried, owners } = call;
  const onward = carried ?? call.onward;
  if (known.account(endpoint)?.is_enabled === false) return 'its phone is disabled';
  for (const party of [caller, answerer, onward, ...owners]) {
    // A reseller that has moved to another switch keeps the calls that it has here.
    const customer = party && known.customer(party.customer_id);
    if (!customer) continue;
    const isCallingOut = party === caller || party === onward;
    if (isCallingOut ? customer.status !== 'enabled' : !isReachable(customer))
      return `its customer is ${customer.status}`;
    if (party.line_id && known.line(party.line_id)?.status !== 'enabled') return 'its line is disabled';
  }
  const sender = carried && senderFor(known, carried);
  const bar = sender && barTo(live, sender, carried.number);
  return bar ? `its number is barred (${bar})` : undefined;
}
