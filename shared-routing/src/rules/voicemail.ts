import type { RoutingLine } from '../directory';
import { reject, sip, type Flow } from './flow';
import type { Visit } from './Visit';

const longestMessageSeconds = 120;

type Reason = 'unanswered' | 'blocked' | 'do_not_disturb';

export function isBoxOn({ mode, voicemail }: Pick<RoutingLine, 'mode' | 'voicemail'>): boolean {
  return (mode === 'voice' || mode === 'voice_fax') && voicemail.status === 'enabled';
}

/** Undefined if the line takes no messages. */
export function takeMessage(visit: Visit, reason: Reason): Flow | undefined {
  if (!visit.applies('voicemail', isBoxOn(visit.line))) return undefined;
  const { greeting_file_id, skip_greeting, skip_instructions, min_duration, is_full } = visit.line.voicemail;
  return {
    step: {
      type: 'voicemail',
      reason,
      line_id: visit.line.id,
      ...(greeting_file_id && !skip_greeting && { greeting: greeting_file_id }),
      skip_greeting,
      skip_instructions,
      ...(is_full && { is_full }),
      min_s: min_duration,
      // The shortest message that a box keeps can be set higher than the usual longest.
      max_s: Math.max(longestMessageSeconds, 2 * min_duration),
    },
  };
}

export function messageOrBusy(visit: Visit, reason: Reason): Flow {
  return takeMessage(visit, reason) ?? reject(visit.line.id, reason, sip.busy);
}
