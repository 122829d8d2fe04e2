import { keysTo, type Destination } from '../Destination';
import type { HeldNumber, RoutingCustomer, RoutingGroup, RoutingSchedule } from '../directory';
import type { Exit } from '../plan';
import { chosenCallerId } from './callerIds';
import { divertedLeg, shownBy } from './carrier';
import { conference } from './conference';
import { incomingFax } from './fax';
import { isReachable, longestRingSeconds, reject, sip, type Flow } from './flow';
import { followMe } from './followMe';
import { holderFor } from './holders';
import { stateAt } from './hours';
import type { Sender } from './limits';
import { offerMenu } from './menu';
import { ring, type Forward } from './ring';
import { ringGroup } from './ringGroup';
import { turnAway } from './turnAway';
import { obstacleTo, Visit, type IncomingCall, type Trail } from './Visit';
import { messageOrBusy } from './voicemail';

/** Gives a call to something that is hosted here. Undefined if there is no such thing. */
export function reach(call: IncomingCall, to: Destination | null, trail: Trail = []): Flow | undefined {
  if (!to || !('id' in to) || !to.id) return undefined;
  const { directory } = call;
  const onward = [...trail, to.id];
  switch (to.type) {
    case 'bridge': {
      const bridge = directory.bridge(to.id);
      return bridge && conference(call, bridge);
    }
    case 'menu': {
      const menu = directory.menu(to.id);
      return menu && offerMenu(menu);
    }
    case 'schedule': {
      const schedule = directory.schedule(to.id);
      return schedule && followSchedule(call, schedule, onward);
    }
    case 'ring_group':
    case 'queue': {
      const group = directory.group(to.id);
      const fallBack = (from: RoutingGroup): Flow =>
        takeExit(call, ownSender(from), onward, fallbackOf(from));
      return group && ringGroup(asSeenBy(call, group.customer), group, onward, () => fallBack(group));
    }
    default: {
      const line = directory.line(to.id);
      const visit = line && new Visit(asSeenBy(call, line.customer), line, trail);
      return (
        visit &&
        (to.type === 'line' ? arrive(visit) : (turnAway(visit) ?? messageOrBusy(visit, 'unanswered')))
      );
    }
  }
}

/** Gives a call that has come to a number to where that leads. */
export function reachNumber(call: IncomingCall, held: HeldNumber, trail: Trail = []): Flow | undefined {
  const { destination: to, customer_id } = held;
  if (to?.type === 'hang_up') return reject(null, 'hang_up', sip.busy);
  if (to?.type === 'line' && to.id && held.is_virtual) return reach({ ...call, virtualOf: to.id }, to, trail);
  if (to?.type !== 'number') return reach(call, to, trail);
  const customer = customer_id ? call.directory.customer(customer_id) : undefined;
  const onward = [...trail, held.number];
  if (!customer || trail.includes(held.number)) return undefined;
  const sender = ownSender({ customer });
  return obstacleTo(call, sender, onward, to) ? undefined : passOn(call, sender, onward, to, false);
}

export function ownSender({ customer }: { customer: RoutingCustomer }): Sender {
  return { customer, line: null };
}

export function fallbackOf({ id, customer, fallback }: RoutingGroup): Exit {
  return { type: 'ring_group', id, customer_id: customer.id, way: 'fallback', destination: fallback };
}

function followSchedule(call: IncomingCall, schedule: RoutingSchedule, trail: Trail): Flow {
  const { id, customer } = schedule;
  if (!isReachable(customer)) return reject(null, 'not_in_service', sip.unavailable);
  const way = stateAt(schedule, call.at);
  const destination = schedule[way] ?? schedule.closed;
  return takeExit(call, ownSender(schedule), trail, {
    type: 'schedule',
    id,
    customer_id: customer.id,
    way,
    destination,
  });
}

/** A line that the call has already been through is not rung again, but takes a message. */
export function takeExit(call: IncomingCall, sender: Sender, trail: Trail, exit: Exit): Flow {
  const { destination: to } = exit;
  const isOfGroup = exit.type === 'ring_group';
  const seen = asSeenBy(call, sender.customer);
  const onward = (): Flow | undefined => {
    if (to.type === 'hang_up') return isOfGroup ? undefined : reject(null, 'hang_up', sip.busy);
    if (obstacleTo(seen, sender, trail, to))
      return to.type === 'line' ? reach(seen, { ...to, type: 'voicemail' }, trail) : undefined;
    return isOfGroup || to.type === 'number'
      ? passOn(seen, sender, trail, to, false)
      : reach(seen, to, trail);
  };
  const { step, then } = onward() ?? reject(null, isOfGroup ? 'group_unanswered' : 'dead_end', sip.busy);
  return { step: { ...step, exits: [exit, ...(step.exits ?? [])] }, then };
}

/** An extension is shown only to colleagues, even where one of them passes the call on. */
export function asSeenBy(call: IncomingCall, customer: RoutingCustomer): IncomingCall {
  const { source } = call;
  return 'line' in source && source.line.customer.id !== customer.id
    ? { ...call, caller: chosenCallerId(source.line) }
    : call;
}

/** A line's rules, in their order. The first that has something to say decides. */
function arrive(visit: Visit): Flow {
  const forward = forwarder(visit);
  const { mode, follow_me } = visit.line;
  return (
    turnAway(visit) ??
    forwardAlways(visit) ??
    (mode === 'fax' ? incomingFax(visit.line) : undefined) ??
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
  const onward = (): Flow | undefined => {
    if (destination.type !== 'number') return reach(call, destination, trail);
    const held = holderFor(call.directory, destination.number, sender.customer.partner_id);
    return held ? reachNumber(call, held, trail) : dialOnward(call, sender, destination.number);
  };
  const { step, then } = onward() ?? reject(payer.line_id, 'not_in_service', sip.notFound);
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
