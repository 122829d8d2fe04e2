// A recording ends with the plan that began it, so that it never runs on into what the caller says to someone else.
// Only a caller's own goes with them.
import type { Plan } from '@patchbay/shared-routing';
import type { LiveCall } from './LiveCalls';

export function recordsItself({ caller, run }: LiveCall): boolean {
  return caller !== undefined && run?.plan.recording?.line_id === caller.line_id;
}

export function stillRecorded(call: LiveCall | undefined, next: Plan): Plan {
  return call && recordsItself(call) ? { ...next, record: true, recording: call.run?.plan.recording } : next;
}
