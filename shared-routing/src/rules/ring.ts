import type { Destination } from '../Destination';
import { hasFreePath } from './limits';
import { longestRingSeconds, reject, sip, type Flow } from './flow';
import type { Target } from '../plan';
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
  const { line } = visit;
  const screening = visit.applies('call_screen', line.call_screen) && { confirm: true };
  return line.accounts.map((username) => ({ line: username, ...screening }));
}

export function receiveFax({ line }: Visit): Flow {
  return { step: { type: 'fax', reason: 'intercept', line_id: line.id } };
}

export function ringPhones(visit: Visit, targets: Target[], timeout_s: number, then: Flow['then']): Flow {
  const { line, call } = visit;
  const listensForFax = line.mode === 'voice_fax' && line.incoming_fax_mode === 'intercept';
  return {
    step: {
      type: 'dial',
      reason: 'ring',
      line_id: line.id,
      timeout_s,
      caller_id: call.caller,
      targets,
      on: {},
    },
    then: { ...then, ...(listensForFax && { fax: receiveFax(visit) }) },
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
