import { emergencyCode, officeCodes } from '@patchbay/shared-api/rules';
import type { Destination } from './Destination';
import type { RoutingLine, World } from './directory';
import type { CallerId, CarrierLeg, Plan } from './plan';
import { chosenCallerId, emergencyCallerId, internalCallerId, outsideCaller } from './rules/callerIds';
import { callBack } from './rules/callBack';
import { ownLeg } from './rules/carrier';
import { isExtension, isServiceCode, keysOf, numberDialed, withPlus } from './rules/dialing';
import { withOutgoingFax } from './rules/fax';
import { featureCode } from './rules/featureCodes';
import { reject, sip, stepsOf, type Flow } from './rules/flow';
import { holderFor, holderFromOutside } from './rules/holders';
import { reach, reachNumber } from './rules/incoming';
import { barTo, hasFreePath, senderOf } from './rules/limits';
import { colleagueAt, officeCode } from './rules/officeCodes';
import { lineAt, recordedForCalled, recordedForCaller } from './rules/recording';
import { withOwnRingback } from './rules/ringback';
import type { IncomingCall } from './rules/Visit';

export type Arrival = Omit<IncomingCall, 'notes'>;

export type Call =
  /** `trunk_of` is the reseller whose own trunk it came by, where that is known. */
  | { origin: 'carrier'; from: string; name?: string; to: string; trunk_of?: string }
  /** `line` is null for an account that is no longer known. */
  | { origin: 'line'; line: RoutingLine | null; to: string };

/** Long enough for the far end's own voicemail, or a queue that rings, to answer. */
const outboundRingSeconds = 180;

/** Decides all that happens to a call. It reads nothing but its arguments. */
export function planCall(call: Call, world: World): Plan {
  if (call.origin === 'line') return planOutgoing(call.line, keysOf(call.to), world);
  const number = withPlus(call.to);
  const holder = number && holderFromOutside(world.directory, number, call.trunk_of);
  // A carrier's call for a number that is not hosted here is never sent back out.
  if (!holder) return planOf(notInService());

  const { destination, partner_id } = holder;
  const name = lineAt(world, destination)?.enhanced_caller_id === false ? undefined : call.name;
  const caller = outsideCaller(call.from, name);
  return planArrival({ ...world, caller, source: { number, partner_id } }, destination, (incoming) =>
    callBack(incoming, holder, reachNumber(incoming, holder) ?? notInService()),
  );
}

function planOutgoing(line: RoutingLine | null, keys: string, world: World): Plan {
  const { directory, live } = world;
  const colleague = line && colleagueDialed(world, line, keys);
  // Before every check. Only a code after a 1 or a 9, such as 1988, can also be an extension.
  const emergency = !colleague && emergencyCode(keys);
  if (emergency) return planOf(dialOut(line, 'emergency', emergency, emergencyCallerId(line)));

  if (!line) return planOf(reject(null, 'unknown_account', sip.forbidden));
  const inactivity = inactivityOf(line);
  if (inactivity) return planOf(inactivity);
  if (!hasFreePath(live, line, 'three_way_calling'))
    return planOf(reject(line.id, 'all_paths_busy', sip.busy));
  const feature = featureCode(directory, line, keys) ?? officeCode(world, line, keys);
  if (feature) return planOf(feature);

  const source = { line };
  if (colleague)
    return asSetByCaller(line, planIncoming({ ...world, caller: internalCallerId(line), source }, colleague));

  const number = isServiceCode(keys) ? keys : numberDialed(line, keys);
  if (!number) return planOf(reject(line.id, 'invalid_number', sip.addressIncomplete));
  const bar = barTo(live, senderOf(line), number);
  if (bar) return planOf(reject(line.id, bar, sip.forbidden));

  const caller = chosenCallerId(line);
  const holder = holderFor(directory, number, line.customer.partner_id);
  const plan = holder
    ? planArrival(
        { ...world, caller, source },
        holder.destination,
        (call) => reachNumber(call, holder) ?? notInService(),
      )
    : planOf(withOutgoingFax(line, number, dialOut(line, 'outbound', number, caller)));
  return asSetByCaller(line, plan);
}

function asSetByCaller(line: RoutingLine, plan: Plan): Plan {
  return recordedForCaller(line, withOwnRingback(line, plan));
}

export function planIncoming(arrival: Arrival, destination: Destination | null): Plan {
  return planArrival(arrival, destination, (call) => reach(call, destination) ?? notInService());
}

/** The plan of a call that is for `called`, or that takes an exit. */
export function planArrival(
  arrival: Arrival,
  called: Destination | null,
  flowOf: (call: IncomingCall) => Flow,
): Plan {
  const call: IncomingCall = { ...arrival, notes: [] };
  return { ...recordedForCalled(call, called, planOf(flowOf(call))), notes: call.notes };
}

/** Why a line may not call or transfer at all. */
export function inactivityOf({ id, status, customer }: RoutingLine): Flow | undefined {
  if (customer.status !== 'enabled') return reject(id, 'customer_inactive', sip.forbidden);
  return status === 'disabled' ? reject(id, 'line_disabled', sip.forbidden) : undefined;
}

/** The colleague, group or bridge that these keys name, or the mailbox of a colleague. */
export function colleagueDialed(world: World, line: RoutingLine, keys: string): Destination | undefined {
  if (isExtension(keys)) return world.directory.extension(line.customer.id, keys);
  const { leaveMessage } = officeCodes;
  const extension = keys.slice(leaveMessage.length);
  const colleague = keys.startsWith(leaveMessage) && colleagueAt(world, line, extension);
  return colleague ? { type: 'voicemail', id: colleague.id, extension } : undefined;
}

function notInService(): Flow {
  return reject(null, 'not_in_service', sip.notFound);
}

function dialOut(
  line: RoutingLine | null,
  reason: 'outbound' | 'emergency',
  number: string,
  caller_id: CallerId,
): Flow {
  // Responders are never given a stand-in, whose address would be another's.
  const leg = (own: CarrierLeg): CarrierLeg =>
    reason === 'emergency' ? { ...own, caller_id, is_withheld: false } : own;
  return {
    step: {
      type: 'dial',
      reason,
      line_id: line?.id ?? null,
      timeout_s: outboundRingSeconds,
      caller_id,
      targets: [{ number }],
      ...(line && { carrier: leg(ownLeg(senderOf(line), caller_id)) }),
      on: {},
    },
  };
}

export function planOf(flow: Flow): Plan {
  return { record: false, steps: stepsOf(flow), notes: [] };
}
