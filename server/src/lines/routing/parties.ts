import { chosenCallerId, internalCallerId, outsideCaller, ownCallerId } from './callerIds';
import { isEmergency, isExtension, keysOf, numberDialed, withPlus } from './dialing';
import type { Call } from './planCall';

/** Who calls whom, for the call's record. */
export function partiesOf(call: Call): { from: string; from_name: string; to: string } {
  if (call.origin === 'carrier') {
    const { number, name } = outsideCaller(call.from, call.name);
    return { from: number, from_name: name, to: withPlus(call.to) ?? call.to };
  }
  const keys = keysOf(call.to);
  if (!call.line) return { from: 'anonymous', from_name: '', to: keys };
  const usual = isExtension(keys) ? internalCallerId : chosenCallerId;
  const { number, name } = isEmergency(keys) ? ownCallerId(call.line) : usual(call.line);
  return {
    from: number,
    from_name: name,
    to: isEmergency(keys) ? '911' : (numberDialed(call.line, keys) ?? keys),
  };
}
