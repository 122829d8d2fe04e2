import type { Destination } from './Destination';
import type { RoutingLine, World } from './directory';
import type { CallerId, CarrierLeg, Plan } from './plan';
import { chosenCallerId, emergencyCallerId, internalCallerId, outsideCaller } from './rules/callerIds';
import { ownLeg } from './rules/carrier';
import { emergencyCode, isExtension, isServiceCode, keysOf, numberDialed, withPlus } from './rules/dialing';
import { featureCode } from './rules/featureCodes';
import { reject, sip, stepsOf, type Flow } from './rules/flow';
import { holderFor, holderFromOutside } from './rules/holders';
import { reach } from './rules/incoming';
import { barTo, hasFreePath, senderOf } from './rules/limits';
import { Visit, type IncomingCall } from './rules/Visit';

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
  if (!holder) return planOf(reject(null, 'not_in_service', sip.notFound));

  const { destination, partner_id } = holder;
  const name = lineAt(world, destination)?.enhanced_caller_id === false ? undefined : call.name;
  const caller = outsideCaller(call.from, name);
  return planIncoming({ ...world, caller, source: { number, partner_id } }, destination);
}

function planOutgoing(line: RoutingLine | null, keys: string, world: World): Plan {
  const { directory, live } = world;
  const colleague = line && isExtension(keys) && directory.extension(line.customer.id, keys);
  // Before every check. Only a code after a 1 or a 9, such as 1988, can also be an extension.
  const emergency = !colleague && emergencyCode(keys);
  if (emergency) return planOf(dialOut(line, 'emergency', emergency, emergencyCallerId(line)));

  if (!line) return planOf(reject(null, 'unknown_account', sip.forbidden));
  if (line.customer.status !== 'enabled') return planOf(reject(line.id, 'customer_inactive', sip.forbidden));
  if (line.status === 'disabled') return planOf(reject(line.id, 'line_disabled', sip.forbidden));
  if (!hasFreePath(live, line, 'three_way_calling'))
    return planOf(reject(line.id, 'all_paths_busy', sip.busy));
  const feature = featureCode(directory, line, keys);
  if (feature) return planOf(feature);

  const source = { line };
  if (colleague)
    return recordedFor(line, planIncoming({ ...world, caller: internalCallerId(line), source }, colleague));

  const number = isServiceCode(keys) ? keys : numberDialed(line, keys);
  if (!number) return planOf(reject(line.id, 'invalid_number', sip.addressIncomplete));
  const bar = barTo(live, senderOf(line), number);
  if (bar) return planOf(reject(line.id, bar, sip.forbidden));

  const caller = chosenCallerId(line);
  const holder = holderFor(directory, number, line.customer.partner_id);
  const plan = holder
    ? planIncoming({ ...world, caller, source }, holder.destination)
    : planOf(dialOut(line, 'outbound', number, caller));
  return recordedFor(line, plan);
}

export function planIncoming(arrival: Omit<IncomingCall, 'notes'>, destination: Destination | null): Plan {
  const call: IncomingCall = { ...arrival, notes: [] };
  const plan = planOf(reach(call, destination) ?? reject(null, 'not_in_service', sip.notFound));
  const line = lineAt(call, destination);
  const record =
    line !== undefined &&
    rings(plan) &&
    carriesMedia(line) &&
    new Visit(call, line).applies('call_recording', line.record_inbound);
  return { ...plan, record, notes: call.notes };
}

function lineAt({ directory }: World, destination: Destination | null): RoutingLine | undefined {
  return destination?.type === 'line' && destination.id ? directory.line(destination.id) : undefined;
}

function recordedFor(line: RoutingLine, plan: Plan): Plan {
  const records = line.record_outbound && line.features.call_recording && carriesMedia(line);
  return { ...plan, record: plan.record || (records && rings(plan)) };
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

function planOf(flow: Flow): Plan {
  return { record: false, steps: stepsOf(flow), notes: [] };
}

function rings({ steps }: Plan): boolean {
  return steps[0]?.type === 'dial';
}

/** Audio that bypasses the switch cannot be recorded. */
function carriesMedia(line: RoutingLine): boolean {
  return line.sip_media_handling === 'default';
}
