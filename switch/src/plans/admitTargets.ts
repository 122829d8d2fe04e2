import { barTo, hasFreeForward, hasFreePath, type StepOf, type Target } from '@patchbay/shared-routing';
import { senderFor } from '../live/reasonToEnd';
import type { Call } from './Call';

/**
 * The targets that may ring now, whose paths the call then holds. The plan has asked the same, but of how things stood
 * when the call began.
 */
export function admitTargets(call: Call, { targets, carrier, reason }: StepOf<'dial'>): Target[] {
  const { snapshot } = call.agent.routing;
  const live = call.agent.calls.stateFor(call.id);
  const isForward = reason !== 'outbound';
  const sender = carrier && senderFor(snapshot, carrier);
  const lines = new Set<string>();

  const admitted = targets.filter((target) => {
    if ('number' in target)
      return sender && !barTo(live, sender, target.number) && (!isForward || hasFreeForward(live, sender));
    const line = snapshot.line(snapshot.account(target.line)?.line_id ?? '');
    return line?.status === 'enabled' && hasFreePath(live, line, 'call_waiting') && lines.add(line.id);
  });
  // One free forward lets all of Follow-Me's numbers ring, but while they do, each holds one.
  const numbers = admitted.filter((target) => 'number' in target).length;
  const onward =
    carrier && numbers > 0
      ? { customer_id: carrier.customer_id, line_id: carrier.line_id, forwards: isForward ? numbers : 0 }
      : undefined;
  call.hold({ lines: [...lines], ringingSince: Date.now(), onward });
  return admitted;
}
