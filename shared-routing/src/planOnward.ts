// A plan stops at a menu, a queue or a parking slot, and a transfer breaks it off. These make the next one.
import { emergencyCode } from '@patchbay/shared-api/rules';
import type { Destination } from './Destination';
import type { RoutingLine, World } from './directory';
import type { CallerId, Exit, Plan, Step, StepOf } from './plan';
import { colleagueDialed, inactivityOf, planArrival, planOf, type Arrival } from './planCall';
import { isServiceCode, keysOf, numberDialed } from './rules/dialing';
import { reject, sip, whateverHappens } from './rules/flow';
import { asSeenBy, fallbackOf, ownSender, takeExit } from './rules/incoming';
import { senderOf } from './rules/limits';
import { park } from './rules/officeCodes';
import { phonesAt } from './rules/ring';
import { queueRound } from './rules/ringGroup';
import { Visit } from './rules/Visit';
import { messageOrBusy } from './rules/voicemail';

/** Menus and queues may lead to one another for good, and a caller who never presses a key would go round with them. */
export const maxHops = 20;

/** The phone that has just transferred the call needs a moment to be free of it. */
const ringBack = { delay_s: 2, ring_s: 30 };

/** Who a call in progress is from, as it is kept between plans. */
export interface Origin {
  caller: CallerId;
  /** A line, or else the number that was called from outside, and whose that is. */
  source: { line_id: string } | { number: string | null; partner_id: string | null };
}

/** For a caller who leaves a menu or a queue, having been through `hops` of those before. */
export function planExit(origin: Origin, exit: Exit, hops: number, world: World): Plan {
  const customer = world.directory.customer(exit.customer_id);
  if (!customer) return planOf(reject(null, 'not_in_service', sip.unavailable));
  if (hops >= maxHops) return planOf(reject(null, 'too_many_hops', sip.busy));
  // A queue that is its own fallback's end must not be joined again at once, but a menu may well be heard again.
  const trail = exit.type === 'ring_group' ? [exit.id] : [];
  return planArrival(arrivalOf(origin, world), null, (call) =>
    takeExit(call, ownSender({ customer }), trail, exit),
  );
}

export function queueExit({ directory }: World, queueId: string): Exit | undefined {
  const queue = directory.group(queueId);
  return queue && fallbackOf(queue);
}

export function planQueueRound(origin: Origin, queueId: string, world: World): ReturnType<typeof queueRound> {
  const queue = world.directory.group(queueId);
  return queue
    ? queueRound(asSeenBy({ ...arrivalOf(origin, world), notes: [] }, queue.customer), queue)
    : 'no_members';
}

/** The emergency code that a line means by a transfer to these keys, if it means one. */
export function emergencyTransfer(line: RoutingLine, dialed: string, world: World): string | undefined {
  const keys = keysOf(dialed);
  return colleagueDialed(world, line, keys) ? undefined : emergencyCode(keys);
}

/** A line may transfer a call only to where it may call, and pays for that as for a forwarding. */
export function planTransfer(origin: Origin, line: RoutingLine, dialed: string, world: World): Plan {
  const keys = keysOf(dialed);
  const settled = inactivityOf(line) ?? park(line, keys);
  if (settled) return planOf(settled);

  const number = isServiceCode(keys) ? keys : numberDialed(line, keys);
  const destination: Destination | undefined =
    colleagueDialed(world, line, keys) ?? (number ? { type: 'number', number } : undefined);
  if (!destination) return planOf(reject(line.id, 'invalid_number', sip.addressIncomplete));
  const exit: Exit = { type: 'transfer', id: line.id, customer_id: line.customer.id, way: keys, destination };
  return planArrival(arrivalOf(origin, world), null, (call) => takeExit(call, senderOf(line), [], exit));
}

/** Whether a transfer has failed that has come to this step, or after ringing to none. */
export function hasFailed(step: Step | undefined, isFirst: boolean): boolean {
  if (step?.type === 'voicemail') return !isFirst || step.exits?.at(-1)?.destination.type !== 'voicemail';
  return step === undefined || step.type === 'reject' || step.type === 'hold';
}

/** Rings the line whose transfer or parking has failed. Then comes the message that the call was about to leave, or the line's own. */
export function planRingBack(
  origin: Origin,
  line: RoutingLine,
  world: World,
  message?: StepOf<'voicemail'>,
): Plan {
  return planArrival(arrivalOf(origin, world), null, (call) => {
    const visit = new Visit(asSeenBy(call, line.customer), line);
    const last = message
      ? { step: { ...message, forwards: [], exits: [] } }
      : messageOrBusy(visit, 'unanswered');
    const { delay_s, ring_s } = ringBack;
    const targets = phonesAt(visit).map((phone) => ({ ...phone, delay_s }));
    if (targets.length === 0) return last;
    const { caller: caller_id } = visit.call;
    return {
      step: {
        type: 'dial',
        reason: 'ring',
        line_id: line.id,
        timeout_s: delay_s + ring_s,
        caller_id,
        targets,
        on: {},
      },
      then: whateverHappens(last),
    };
  });
}

function arrivalOf({ caller, source }: Origin, world: World): Arrival {
  if (!('line_id' in source)) return { ...world, caller, source };
  const line = world.directory.line(source.line_id);
  return { ...world, caller, source: line ? { line } : { number: null, partner_id: null } };
}
