import { conference } from './conference';
import type { Listing } from './directory';
import { longestRingSeconds, reject, sip, type Flow } from './flow';
import { followMe } from './followMe';
import { receiveFax, ring, type Forward } from './ring';
import { ringGroup } from './ringGroup';
import { turnAway } from './turnAway';
import { Visit, type IncomingCall } from './Visit';

/** Gives a call to whatever is listed. Undefined if nothing is. */
export function reach(
  call: IncomingCall,
  { line, group, bridge }: Listing,
  trail: string[] = [],
): Flow | undefined {
  if (line) return arrive(new Visit(call, line, trail));
  if (group) return ringGroup(call, group, trail, arrive);
  return bridge ? conference(call, bridge) : undefined;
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

/** Rules that name the same number share its steps. */
function forwarder(visit: Visit): Forward {
  const flows = new Map<string, Flow | undefined>();
  return (number) => {
    if (!flows.has(number)) flows.set(number, forwardTo(visit, number, false));
    return flows.get(number);
  };
}

function forwardTo(visit: Visit, to: string, always: boolean): Flow | undefined {
  if (!visit.mayPassTo(to)) return undefined;
  const { step, then } = callAt(visit, to);
  return { step: { ...step, forwards: [{ to, always }, ...(step.forwards ?? [])] }, then };
}

/** A hosted number is followed here. Sent to the carrier, the call would come back as a new one, and could loop. */
function callAt(visit: Visit, number: string): Flow {
  const { line, call } = visit;
  const listing = visit.listingOf(number);
  if (listing)
    return reach(call, listing, [...visit.trail, line.id]) ?? reject(line.id, 'not_in_service', sip.notFound);
  return {
    step: {
      type: 'dial',
      reason: 'forward',
      line_id: line.id,
      timeout_s: longestRingSeconds,
      caller_id: call.caller,
      targets: [{ number }],
      on: {},
    },
  };
}
