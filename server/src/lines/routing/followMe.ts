import { ownCallerId } from './callerIds';
import type { RoutingLine } from './directory';
import { reject, sip, whateverHappens, type Flow } from './flow';
import { phonesOf, ringPhones, type Forward } from './ring';
import type { Target } from './schemas';
import { turnAway } from './turnAway';
import type { Visit } from './Visit';
import { messageOrBusy } from './voicemail';

type Destination = RoutingLine['follow_me']['destinations'][number];

/** Rings the line, then its destinations together. Undefined if there is none to ring. */
export function followMe(visit: Visit, forward: Forward): Flow | undefined {
  const { line, call } = visit;
  const settings = line.follow_me;
  const destinations = settings.destinations
    .filter(({ enabled, timeout, phone_number }) => enabled && timeout > 0 && visit.mayPassTo(phone_number))
    .map((destination) => ({ ...destination, targets: targetsAt(visit, destination) }))
    .filter(({ targets }) => targets.length > 0);
  if (destinations.length === 0) {
    visit.note('no_destinations');
    return undefined;
  }

  const found = phonesOf(visit);
  const phones = Array.isArray(found) ? found : [];
  const search: Flow = {
    step: {
      type: 'dial',
      reason: 'follow_me',
      line_id: line.id,
      timeout_s: Math.max(...destinations.map(({ delay, timeout }) => delay + timeout)),
      caller_id: settings.caller_id_mode === 'line' ? ownCallerId(line) : call.caller,
      targets: [
        ...(settings.line_always_ring ? phones : []),
        ...destinations.flatMap(({ targets }) => targets),
      ],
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
function targetsAt(visit: Visit, { phone_number: number, delay, timeout, confirm }: Destination): Target[] {
  const ringing = { delay_s: delay, timeout_s: timeout, confirm };
  const listing = visit.listingOf(number);
  if (!listing) return [{ number, ...ringing }];

  const there = listing.line && visit.next(listing.line);
  const phones = there && !turnAway(there) && phonesOf(there);
  if (Array.isArray(phones)) return phones.map((phone) => ({ ...ringing, ...phone }));
  visit.note('unavailable', { number });
  return [];
}

function ending(visit: Visit, forward: Forward): Flow {
  const { no_answer_destination: choice, no_answer_destination_extra: number } = visit.line.follow_me;
  if (choice === 'busy') return reject(visit.line.id, 'unanswered', sip.busy);
  const forwarded = choice === 'external' && number !== null ? forward(number) : undefined;
  return forwarded ?? messageOrBusy(visit, 'unanswered');
}
