import { ownCallerId } from './callerIds';
import { keysTo } from '../Destination';
import type { FollowMeEntry } from '../directory';
import { divertedLeg, ownLeg } from './carrier';
import { reject, sip, whateverHappens, type Flow } from './flow';
import { phonesOf, ringPhones, whileRinging, type Forward } from './ring';
import type { Target } from '../plan';
import { turnAway } from './turnAway';
import { resolve, Visit } from './Visit';
import { messageOrBusy } from './voicemail';

/** Rings the line, then its destinations together. Undefined if there is none to ring. */
export function followMe(visit: Visit, forward: Forward): Flow | undefined {
  const { line, call } = visit;
  const settings = line.follow_me;
  const destinations = settings.destinations
    .filter(({ enabled, timeout, destination }) => enabled && timeout > 0 && visit.mayPassTo(destination))
    .map((entry) => ({ ...entry, targets: targetsAt(visit, entry) }))
    .filter(({ targets }) => targets.length > 0);
  if (destinations.length === 0) {
    visit.note('no_destinations');
    return undefined;
  }

  const found = phonesOf(visit);
  const phones = Array.isArray(found) ? found : [];
  const showsLine = settings.caller_id_mode === 'line';
  const targets = destinations.flatMap((entry) => entry.targets);
  const search: Flow = {
    step: {
      type: 'dial',
      reason: 'follow_me',
      line_id: line.id,
      timeout_s: Math.max(...destinations.map(({ delay, timeout }) => delay + timeout)),
      caller_id: showsLine ? ownCallerId(line) : call.caller,
      targets: [...(settings.line_always_ring ? phones : []), ...targets],
      ...(targets.some((target) => 'number' in target) && {
        carrier: showsLine ? ownLeg(visit.sender, ownCallerId(line)) : divertedLeg(call, visit.sender),
      }),
      ...whileRinging(visit),
      stop_on_busy: !settings.ignore_busy,
      on: {},
    },
    then: whateverHappens(ending(visit, forward)),
  };
  if (phones.length === 0 || settings.line_initial_ring === 0) return search;
  return ringPhones(visit, phones, settings.line_initial_ring, whateverHappens(search));
}

/**
 * A destination that is hosted here has only its phones rung. Its own forwarding and voicemail would take the call
 * from the other destinations.
 */
function targetsAt(visit: Visit, { destination, delay, timeout, confirm }: FollowMeEntry): Target[] {
  const ringing = { delay_s: delay, timeout_s: timeout, confirm };
  const { call, sender, onward } = visit;
  const target = resolve(call, sender, destination);
  if (target?.type === 'number') return [{ number: target.number, ...ringing }];

  const line = target?.type === 'line' && target.id && call.directory.line(target.id);
  const there = line && new Visit(call, line, onward);
  const phones = there && !turnAway(there) && phonesOf(there);
  if (Array.isArray(phones)) return phones.map((phone) => ({ ...ringing, ...phone }));
  visit.note('unavailable', { number: keysTo(destination) });
  return [];
}

function ending(visit: Visit, forward: Forward): Flow {
  const { id, follow_me } = visit.line;
  if (follow_me.ending.type === 'hang_up') return reject(id, 'unanswered', sip.busy);
  return forward(follow_me.ending) ?? messageOrBusy(visit, 'unanswered');
}
