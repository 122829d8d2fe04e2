// A carrier refuses a call unless it shows a number of the account's own, or is one of its own calls being diverted.
import type { CallerId, CarrierLeg } from '../plan';
import { anonymous, chosenCallerId, ownCallerId } from './callerIds';
import type { Sender } from './limits';
import type { IncomingCall } from './Visit';

function ownNumberOf({ customer, line }: Sender): CallerId | undefined {
  const own = line && ownCallerId(line);
  if (own && own !== anonymous) return own;
  return customer.number ? { number: customer.number, name: '' } : undefined;
}

/** A leg that shows one of the sender's numbers. To show none, it gives the carrier one and asks for privacy. */
export function ownLeg(sender: Sender, shown: CallerId): CarrierLeg {
  const { customer, line } = sender;
  const is_withheld = shown.number === anonymous.number;
  return {
    partner_id: customer.partner_id,
    customer_id: customer.id,
    line_id: line?.id ?? null,
    caller_id: is_withheld ? (ownNumberOf(sender) ?? anonymous) : shown,
    is_withheld,
  };
}

/** A leg that passes a call on. It shows the first caller where the sender's carrier can know that to be true. */
export function divertedLeg({ caller, source }: IncomingCall, sender: Sender): CarrierLeg {
  const first = 'line' in source ? chosenCallerId(source.line) : caller;
  const own = ownNumberOf(sender);
  if (first.number === anonymous.number) return ownLeg(sender, anonymous);

  const partnerId = 'line' in source ? source.line.customer.partner_id : source.partner_id;
  const isKnown = partnerId === sender.customer.partner_id && first.number.startsWith('+');
  if (!isKnown) return ownLeg(sender, own ?? anonymous);
  const diversion = 'line' in source ? own?.number : source.number;
  return { ...ownLeg(sender, first), ...(diversion && { diversion }) };
}

/** What the far end sees. */
export function shownBy({ caller_id, is_withheld }: CarrierLeg): CallerId {
  return is_withheld ? anonymous : caller_id;
}
