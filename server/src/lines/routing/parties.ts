import { chosenCallerId, internalCallerId, outsideCaller } from './callerIds';
import { isExtension, keysOf, numberDialed, withPlus } from './dialing';
import type { Call } from './planCall';
import type { CallerId, Plan } from './schemas';

interface Parties {
  from: string;
  from_name: string;
  to: string;
}

/** Who calls whom, for the call's record. */
export function partiesOf(call: Call, { steps: [first] }: Plan): Parties {
  if (call.origin === 'carrier')
    return between(outsideCaller(call.from, call.name), withPlus(call.to) ?? call.to);
  const keys = keysOf(call.to);
  if (first?.type === 'dial' && first.reason === 'emergency') return between(first.caller_id, keys.slice(-3));
  if (!call.line) return { from: 'anonymous', from_name: '', to: keys };
  const shown = isExtension(keys) ? internalCallerId : chosenCallerId;
  return between(shown(call.line), numberDialed(call.line, keys) ?? keys);
}

function between({ number, name }: CallerId, to: string): Parties {
  return { from: number, from_name: name, to };
}
