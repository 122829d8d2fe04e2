import type { RoutingGroup } from '../directory';
import type { StepOf } from '../plan';
import { isReachable, reject, sip, whateverHappens, type Flow } from './flow';
import { hasFreePath } from './limits';
import { phonesAt } from './ring';
import { turnAway } from './turnAway';
import { Visit, type IncomingCall, type Trail } from './Visit';

/**
 * Rings the members' phones, and then takes the fallback. A member's own forwarding and voicemail play no part: they
 * would take the call from the others. `trail` ends with the group.
 */
export function ringGroup(call: IncomingCall, group: RoutingGroup, trail: Trail, fallBack: () => Flow): Flow {
  if (!isReachable(group.customer)) return reject(null, 'not_in_service', sip.unavailable);
  if (!group.enabled) return reject(null, 'group_disabled', sip.unavailable);

  const members = membersOf(call, group, trail);
  if (group.strategy === 'queue') return members.length > 0 ? joinQueue(group, members) : fallBack();

  const free = members.filter(({ line }) => hasFreePath(call.live, line, 'call_waiting'));
  for (const member of members) if (!free.includes(member)) member.note('member_busy');
  const rounds = group.strategy === 'all' ? [free] : free.map((member) => [member]);
  return rounds
    .filter((round) => round.length > 0)
    .reduceRight<Flow>(
      (next, round) => ({ step: ringMembers(call, group, round), then: whateverHappens(next) }),
      fallBack(),
    );
}

/** What rings now for the first caller in a queue. Nobody who is on a call is disturbed by it. */
export function queueRound(
  call: IncomingCall,
  queue: RoutingGroup,
): StepOf<'dial'> | 'all_busy' | 'no_members' {
  const members = queue.enabled ? membersOf(call, queue, []) : [];
  const free = members.filter(({ line }) => call.live.calls(line.id) < line.call_paths);
  if (members.length === 0) return 'no_members';
  return free.length > 0 ? ringMembers(call, queue, free) : 'all_busy';
}

function membersOf(call: IncomingCall, group: RoutingGroup, trail: Trail): Visit[] {
  const away = group.strategy === 'queue' ? group.signed_out_line_ids : [];
  return group.member_line_ids
    .filter((id) => !away.includes(id))
    .flatMap((id) => call.directory.line(id) ?? [])
    .map((line) => new Visit(call, line, trail))
    .filter(takesCalls);
}

function takesCalls(visit: Visit): boolean {
  const { line, trail } = visit;
  const isOut =
    line.mode === 'fax' || line.accounts.length === 0 || trail.includes(line.id) || turnAway(visit);
  if (isOut) visit.note('member_skipped');
  return !isOut;
}

function ringMembers(call: IncomingCall, group: RoutingGroup, members: Visit[]): StepOf<'dial'> {
  return {
    type: 'dial',
    reason: 'ring_group',
    line_id: null,
    group_id: group.id,
    member_line_ids: members.map(({ line }) => line.id),
    timeout_s: group.timeout,
    caller_id: call.caller,
    targets: members.flatMap(phonesAt),
    on: {},
  };
}

function joinQueue({ id, max_wait, announce_position, exit_key }: RoutingGroup, members: Visit[]): Flow {
  return {
    step: {
      type: 'queue',
      reason: 'queue',
      line_id: null,
      group_id: id,
      member_line_ids: members.map(({ line }) => line.id),
      max_s: max_wait,
      announce_position,
      ...(exit_key && { exit_key }),
    },
  };
}
