import { barTo } from '../destinations';
import { chosenCallerId, emergencyCallerId, internalCallerId, outsideCaller } from './callerIds';
import { hasFreePath } from './callPaths';
import { emergencyCode, isExtension, isServiceCode, keysOf, numberDialed, withPlus } from './dialing';
import { extensionAddress, type Directory, type Listing, type RoutingLine } from './directory';
import { featureCode } from './featureCodes';
import { reject, sip, stepsOf, type Flow } from './flow';
import { reach } from './incoming';
import type { CallerId, Plan } from './schemas';
import { Visit, type IncomingCall } from './Visit';

export type Call =
  | { origin: 'carrier'; from: string; name?: string; to: string }
  /** `line` is null for an account that the switch knows and the portal no longer does. */
  | { origin: 'line'; line: RoutingLine | null; to: string };

/** Long enough for the far end's own voicemail, or a queue that rings, to answer. */
const outboundRingSeconds = 180;

/** Decides all that happens to a call. It reads nothing but its arguments. */
export function planCall(call: Call, directory: Directory): Plan {
  if (call.origin === 'line') return planOutgoing(call.line, keysOf(call.to), directory);
  const number = withPlus(call.to);
  // A carrier's call for a number that is not hosted here is never sent back out.
  const listing = (number && directory(number, null)) || { line: null };
  const name = listing.line?.enhanced_caller_id === false ? undefined : call.name;
  return planIncoming({ caller: outsideCaller(call.from, name), directory }, listing);
}

function planOutgoing(line: RoutingLine | null, keys: string, directory: Directory): Plan {
  const colleague =
    line && isExtension(keys) && directory(extensionAddress(line.customer_id, keys), line.partner_id);
  // Before every check. Only a code after a 1 or a 9, such as 1988, can also be an extension.
  const emergency = !colleague && emergencyCode(keys);
  if (emergency) return planOf(dialOut(line, 'emergency', emergency, emergencyCallerId(line)));

  if (!line) return planOf(reject(null, 'unknown_account', sip.forbidden));
  const refusal = refusalToCall(line);
  if (refusal) return planOf(refusal);
  const feature = featureCode(line, keys);
  if (feature) return planOf(feature);

  const { customer_id } = line;
  if (colleague)
    return recordedFor(
      line,
      planIncoming({ caller: internalCallerId(line), customer_id, directory }, colleague),
    );

  const number = isServiceCode(keys) ? keys : numberDialed(line, keys);
  if (!number) return planOf(reject(line.id, 'invalid_number', sip.addressIncomplete));
  const bar = !isServiceCode(number) && barTo(line, number);
  if (bar) return planOf(reject(line.id, bar, sip.forbidden));

  const caller = chosenCallerId(line);
  const listing = directory(number, line.partner_id);
  const plan = listing
    ? planIncoming({ caller, customer_id, directory }, listing)
    : planOf(dialOut(line, 'outbound', number, caller));
  return recordedFor(line, plan);
}

function recordedFor(line: RoutingLine, plan: Plan): Plan {
  const records = line.record_outbound && line.features.call_recording && carriesMedia(line);
  return { ...plan, record: plan.record || (records && rings(plan)) };
}

function refusalToCall(line: RoutingLine): Flow | undefined {
  if (line.customer_status !== 'enabled') return reject(line.id, 'customer_inactive', sip.forbidden);
  if (line.status === 'disabled') return reject(line.id, 'line_disabled', sip.forbidden);
  return hasFreePath(line, 'three_way_calling') ? undefined : reject(line.id, 'all_paths_busy', sip.busy);
}

export function planIncoming(arrival: Omit<IncomingCall, 'notes'>, listing: Listing): Plan {
  const call: IncomingCall = { ...arrival, notes: [] };
  const plan = planOf(reach(call, listing) ?? reject(null, 'not_in_service', sip.notFound));
  const { line } = listing;
  const record =
    line !== null &&
    rings(plan) &&
    carriesMedia(line) &&
    new Visit(call, line).applies('call_recording', line.record_inbound);
  return { ...plan, record, notes: call.notes };
}

function dialOut(
  line: RoutingLine | null,
  reason: 'outbound' | 'emergency',
  number: string,
  caller_id: CallerId,
): Flow {
  const [line_id, timeout_s] = [line?.id ?? null, outboundRingSeconds];
  return { step: { type: 'dial', reason, line_id, timeout_s, caller_id, targets: [{ number }], on: {} } };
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
