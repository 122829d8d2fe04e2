import type { Destination } from '../Destination';
import { incomingFax } from './fax';
import { hasFreePath } from './limits';
import { longestRingSeconds, reject, sip, type Flow } from './flow';
import type { StepOf, Target } from '../plan';
import { ringbackOf } from './ringback';
import type { Visit } from './Visit';
import { takeMessage } from './voicemail';

/** The call as it goes on elsewhere, or undefined if the line may not pass it there. */
export type Forward = (to: Destination) => Flow | undefined;

/** The line's own phones, or why none can ring. */
export function phonesOf(visit: Visit): Target[] | 'offline' | 'busy' {
  const { line } = visit;
  if (line.accounts.length === 0) {
    visit.note('no_phones');
    return 'offline';
  }
  if (!hasFreePath(visit.call.live, line, 'call_waiting')) {
    visit.note('all_paths_busy');
    return 'busy';
  }
  return phonesAt(visit);
}

/** The line's phones, whether or not it is free. */
export function phonesAt(visit: Visit): Target[] {
  const { line, call } = visit;
  const screening = screens(visit) && { confirm: true };
  const ringing = call.virtualOf === line.id && line.features.distinctive_ring && { distinctive_ring: true };
  return line.accounts.map((username) => ({ line: username, ...screening, ...ringing }));
}

function screens(visit: Visit): boolean {
  return visit.applies('call_screen', visit.line.call_screen);
}

/** What a line's caller goes through while it rings. A group's callers are spared its members' choices. */
export function whileRinging(visit: Visit): Pick<StepOf<'dial'>, 'asks_name' | 'ringback'> {
  return { ...(screens(visit) && { asks_name: true }), ...ringbackOf(visit.line) };
}

export function ringPhones(visit: Visit, targets: Target[], timeout_s: number, then: Flow['then']): Flow {
  const { line, call } = visit;
  const fax = incomingFax(line);
  return {
    step: {
      type: 'dial',
      reason: 'ring',
      line_id: line.id,
      timeout_s,
      caller_id: call.caller,
      targets,
      ...whileRinging(visit),
      on: {},
    },
    then: { ...then, ...(fax && { fax }) },
  };
}

/** Rings the line. Each way of not answering goes to its forwarding rule, or else to voicemail. */
export function ring(visit: Visit, forward: Forward): Flow {
  const { id, forwarding, voicemail } = visit.line;
  const message = takeMessage(visit, 'unanswered');
  const after = (rule: 'busy' | 'no_answer' | 'offline'): Flow | undefined => {
    const to = forwarding[rule];
    const isForwarded = to !== null && visit.applies('call_forwarding', forwarding[`${rule}_enabled`]);
    return (isForwarded ? forward(to) : undefined) ?? message;
  };

  const phones = phonesOf(visit);
  if (phones === 'busy') return after('busy') ?? reject(id, 'all_paths_busy', sip.busy);
  if (phones === 'offline') return after('offline') ?? reject(id, 'unanswered', sip.unavailable);

  const no_answer = after('no_answer');
  if (no_answer && voicemail.pickup_timeout === 0) return no_answer;
  const offline = after('offline');
  const timeout = no_answer ? voicemail.pickup_timeout : longestRingSeconds;
  return ringPhones(visit, phones, timeout, { busy: after('busy'), no_answer, offline, failed: offline });
}
