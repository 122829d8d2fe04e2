import type { Destination } from '../Destination';
import type { RoutingLine } from '../directory';
import type { Plan, Step } from '../plan';
import { Visit, type IncomingCall } from './Visit';

/** Records a call if the line that it is for asks for that: the one at `called`, or at the last exit that it takes. */
export function recordedForCalled(call: IncomingCall, called: Destination | null, plan: Plan): Plan {
  const direct = lineAt(call, called);
  const line = direct ?? lineAt(call, plan.steps[0]?.exits?.at(-1)?.destination);
  if (
    !line ||
    !canRecord(line, plan) ||
    !new Visit(call, line).applies('call_recording', line.record_inbound)
  )
    return plan;
  const recording = { is_announced: line.announce_recording, ...(!direct && { line_id: line.id }) };
  return { ...plan, record: true, recording };
}

export function recordedForCaller(line: RoutingLine, plan: Plan): Plan {
  if (!line.record_outbound || !line.features.call_recording || !canRecord(line, plan, 'menu', 'queue'))
    return plan;
  const is_announced = line.announce_recording || plan.recording?.is_announced === true;
  return { ...plan, record: true, recording: { is_announced, ...(!plan.record && { line_id: line.id }) } };
}

export function lineAt(
  { directory }: Pick<IncomingCall, 'directory'>,
  to?: Destination | null,
): RoutingLine | undefined {
  return to?.type === 'line' && to.id ? directory.line(to.id) : undefined;
}

/** Audio that bypasses the switch cannot be recorded. */
function canRecord(line: RoutingLine, { steps }: Plan, ...alsoAt: Step['type'][]): boolean {
  return ['dial', ...alsoAt].includes(steps[0]?.type ?? '') && line.sip_media_handling === 'default';
}
