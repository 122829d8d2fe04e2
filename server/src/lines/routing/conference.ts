import type { RoutingBridge } from './directory';
import { isReachable, reject, sip, type Flow } from './flow';
import type { IncomingCall } from './Visit';

export function conference({ customer_id }: IncomingCall, bridge: RoutingBridge): Flow {
  if (!isReachable(bridge)) return reject(null, 'not_in_service', sip.unavailable);
  if (bridge.status === 'disabled') return reject(null, 'bridge_disabled', sip.unavailable);

  // A waiting room opens only for a host, who must get the chance to give the host's PIN.
  const isWavedIn =
    bridge.bypass_pin_internally && customer_id === bridge.customer_id && !bridge.waiting_room;
  const needs_pin = bridge.has_pin && !isWavedIn;
  return { step: { type: 'conference', reason: 'bridge', line_id: null, bridge_id: bridge.id, needs_pin } };
}
