import type { RoutingBridge } from '../directory';
import { isReachable, reject, sip, type Flow } from './flow';
import type { IncomingCall } from './Visit';

export function conference({ source }: IncomingCall, bridge: RoutingBridge): Flow {
  if (!isReachable(bridge.customer)) return reject(null, 'not_in_service', sip.unavailable);
  if (bridge.status === 'disabled') return reject(null, 'bridge_disabled', sip.unavailable);

  const isInternal = 'line' in source && source.line.customer.id === bridge.customer.id;
  // A waiting room opens only for a host, who must get the chance to give the host's PIN.
  const isWavedIn = bridge.bypass_pin_internally && isInternal && !bridge.waiting_room;
  const needs_pin = (bridge.participant_pin ?? bridge.host_pin) !== null && !isWavedIn;
  return { step: { type: 'conference', reason: 'bridge', line_id: null, bridge_id: bridge.id, needs_pin } };
}
