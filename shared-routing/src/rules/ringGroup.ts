import { queueRounds } from '@patchbay/shared-api/rules';
import { hasFreePath } from './limits';
import type { RoutingGroup } from '../directory';
import { isReachable, reject, sip, whateverHappens, type Flow } from './flow';
import { phonesAt } from './ring';
import type { Target } from '../plan';
import { turnAway } from './turnAway';
import { Visit, type IncomingCall, type Trail } from './Visit';

/** Without a pause, phones that are all busy would use up a queue's rounds at once. */
const queuePauseSeconds = 10;

interface Round {
  members: Visit[];
  pause?: number;
}

/**
 * Rings the members' phones, and then takes the fallback. A member's own forwarding and voicemail play no part: they
 * would take the call from the others. `trail` ends with the group.
 */
export function ringGroup(
  call: IncomingCall,
  group: RoutingGroup,
  trail: Trail,
  fallBack: () => Flow | undefined,
): Flow {
  if (!isReachable(group.customer)) return reject(null, 'not_in_service', sip.unavailable);
  if (!group.enabled) return reject(null, 'group_disabled', sip.unavailable);

  const members = group.member_line_ids
    .flatMap((id) => call.directory.line(id) ?? [])
    .map((line) => new Visit(call, line, trail))
    .filter(takesCalls);
  return roundsOf(group, members)
    .filter((round) => round.members.length > 0)
    .reduceRight<Flow>(
      (next, { members: ringing, pause = 0 }) => ({
        step: {
          type: 'dial',
          reason: 'ring_group',
          line_id: null,
          group_id: group.id,
          member_line_ids: ringing.map(({ line }) => line.id),
          timeout_s: pause + group.timeout,
          caller_id: call.caller,
          targets: ringing
            .flatMap(phonesAt)
            .map((phone): Target => (pause ? { ...phone, delay_s: pause } : phone)),
          on: {},
        },
        then: whateverHappens(next),
      }),
      fallBack() ?? reject(null, 'group_unanswered', sip.busy),
    );
}

function takesCalls(visit: Visit): boolean {
  const { line, trail } = visit;
  const isOut =
    line.mode === 'fax' || line.accounts.length === 0 || trail.includes(line.id) || turnAway(visit);
  if (isOut) visit.note('member_skipped');
  return !isOut;
}

function roundsOf({ strategy }: RoutingGroup, members: Visit[]): Round[] {
  const free = members.filter(({ call, line }) => hasFreePath(call.live, line, 'call_waiting'));
  for (const member of members) if (!free.includes(member)) member.note('member_busy');
  if (strategy === 'all') return [{ members: free }];
  if (strategy === 'in_order') return free.map((member) => ({ members: [member] }));

  // Someone who is on a call now may be free by a later round. A full trunk would take a call beyond its paths.
  const later = members.filter((member) => free.includes(member) || member.line.mode !== 'sip_trunk');
  return [
    { members: free },
    ...Array.from({ length: queueRounds - 1 }, () => ({ members: later, pause: queuePauseSeconds })),
  ];
}
