import { keysTo, type Destination } from '../Destination';
import type { RoutingCustomer } from '../directory';
import { chosenCallerId } from './callerIds';
import { divertedLeg, shownBy } from './carrier';
import { conference } from './conference';
import { longestRingSeconds, reject, sip, type Flow } from './flow';
import { followMe } from './followMe';
import type { Sender } from './limits';
import { receiveFax, ring, type Forward } from './ring';
import { ringGroup } from './ringGroup';
import { turnAway } from './turnAway';
import { obstacleTo, resolve, Visit, type IncomingCall, type Trail } from './Visit';
import { messageOrBusy } from './voicemail';

/** Gives a call to something that is hosted here. Undefined if there is no such thing. */
export function reach(call: IncomingCall, to: Destination | null, trail: Trail = []): Flow | undefined {
  if (!to || !('id' in to) || !to.id) return undefined;
  const { directory } = call;
  if (to.type === 'bridge') {
    const bridge = directory.bridge(to.id);
    return bridge && conference(call, bridge);
  }
  if (to.type === 'ring_group') {
    const group = directory.group(to.id);
    const onward = [...trail, to.id];
    const seen = group && asSeenBy(call, group.customer);
    return (
      seen &&
      ringGroup(seen, group, onward, () =>
        fallBack(seen, { customer: group.customer, line: null }, onward, group.fallback),
      )
    );
  }
  const line = directory.line(to.id);
  const visit = line && new Visit(asSeenBy(call, line.customer), line, trail);
  return (
    visit && (to.type === 'line' ? arrive(visit) : (turnAway(visit) ?? messageOrBusy(visit, 'unanswered')))
  );
}

/** An extension is shown only to colleagues, even where one of them passes the call on. */
function asSeenBy(call: IncomingCall, customer: RoutingCustomer): IncomingCall {
  const { source } = call;
  return 'line' in source && source.line.customer.id !== customer.id
    ? { ...call, caller: chosenCallerId(source.line) }
    : call;
}

/** A line's rules, in their order. The first that has something to say decides. */
function arrive(visit: Visit): Flow {
  const forward = forwarder(visit);
  const { mode, incoming_fax_mode, follow_me } = visit.line;
  return (
    turnAway(visit) ??
    forwardAlways(visit) ??
    (mode === 'fax' && incoming_fax_mode === 'intercept' ? receiveFax(visit) : undefined) ??
    (visit.applies('follow_me', follow_me.enabled) ? followMe(visit, forward) : undefined) ??
    ring(visit, forward)
  );
}

function forwardAlways(visit: Visit): Flow | undefined {
  const { always, always_enabled } = visit.line.forwarding;
  const isOn = always !== null && visit.applies('call_forwarding', always_enabled);
  return isOn ? forwardTo(visit, always, true) : undefined;
}

/** Rules that name the same destination share its steps. */
function forwarder(visit: Visit): Forward {
  const flows = new Map<string, Flow | undefined>();
  return (destination) => {
    const key = JSON.stringify(destination);
    if (!flows.has(key)) flows.set(key, forwardTo(visit, destination, false));
    return flows.get(key);
  };
}

function forwardTo(visit: Visit, to: Destination, always: boolean): Flow | undefined {
  return visit.mayPassTo(to) ? passOn(visit.call, visit.sender, visit.onward, to, always) : undefined;
}

/** A line that the call has already been through is not rung again, but takes a message. */
function fallBack(call: IncomingCall, sender: Sender, trail: Trail, to: Destination): Flow | undefined {
  if (to.type === 'hang_up') return undefined;
  const obstacle = obstacleTo(call, sender, trail, to);
  if (!obstacle) return passOn(call, sender, trail, to, false);
  return to.type === 'line' ? reach(call, { ...to, type: 'voicemail' }, trail) : undefined;
}

function passOn(
  call: IncomingCall,
  sender: Sender,
  trail: Trail,
  destination: Destination,
  always: boolean,
): Flow {
  const payer = { customer_id: sender.customer.id, line_id: sender.line?.id ?? null };
  if (destination.type === 'hang_up') return reject(payer.line_id, 'hang_up', sip.busy);
  // A hosted number is followed here. Sent to the carrier, the call would come back as a new one, and could loop.
  const target = resolve(call, sender, destination);
  const { step, then } =
    target?.type === 'number'
      ? dialOnward(call, sender, target.number)
      : (reach(call, target, trail) ?? reject(payer.line_id, 'not_in_service', sip.notFound));
  if (destination.type === 'voicemail') return { step, then };
  const forwarding = { ...payer, to: keysTo(destination) ?? '', destination, always };
  return { step: { ...step, forwards: [forwarding, ...(step.forwards ?? [])] }, then };
}

function dialOnward(call: IncomingCall, sender: Sender, number: string): Flow {
  const carrier = divertedLeg(call, sender);
  return {
    step: {
      type: 'dial',
      reason: 'forward',
      line_id: carrier.line_id,
      timeout_s: longestRingSeconds,
      caller_id: shownBy(carrier),
      targets: [{ number }],
      carrier,
      on: {},
    },
  };
}
