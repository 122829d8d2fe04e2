import { anonymous } from './callerIds';
import { isReachable, reject, sip, type Flow } from './flow';
import type { Visit } from './Visit';
import { messageOrBusy } from './voicemail';

const longestHoldSeconds = 120;

/** What becomes of a call that the line does not take at all. Undefined if it takes it. */
export function turnAway(visit: Visit): Flow | undefined {
  const { line, call } = visit;
  if (!isReachable(line.customer)) return reject(line.id, 'customer_inactive', sip.unavailable);
  if (line.status === 'disabled') return reject(line.id, 'line_disabled', sip.unavailable);

  const entry = line.blocked.find(
    ({ enabled, phone_number }) => enabled && phone_number === call.caller.number,
  );
  if (entry && visit.applies('call_blocking', true)) {
    if (entry.action === 'voicemail') return messageOrBusy(visit, 'blocked');
    if (entry.action === 'hold')
      return { step: { type: 'hold', reason: 'blocked', line_id: line.id, max_s: longestHoldSeconds } };
    return reject(line.id, 'blocked', entry.action === 'busy' ? sip.busy : sip.declined);
  }
  if (call.caller.number === anonymous.number && visit.applies('block_anonymous', line.block_anonymous))
    return reject(line.id, 'anonymous', sip.anonymityDisallowed);
  if (visit.applies('do_not_disturb', line.do_not_disturb)) return messageOrBusy(visit, 'do_not_disturb');
  return undefined;
}
