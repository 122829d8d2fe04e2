import { sql } from 'kysely';
import { defineResource } from '../../core/list/resource';
import { lineTakesMessages } from '../takesMessages';
import { BlockedNumber, CallForwarding, FollowMe, SpeedDial } from './schemas';

export const callForwarding = defineResource({
  name: 'CallForwarding',
  noun: 'phone line',
  schema: CallForwarding,
  source: (tx) => tx.selectFrom('call_forwarding').selectAll(),
});

export const followMe = defineResource({
  name: 'FollowMe',
  noun: 'phone line',
  schema: FollowMe,
  source: (tx) =>
    tx
      .selectFrom('follow_me')
      .select(['id', 'created_at', 'updated_at', 'enabled', 'caller_id_mode', 'line_initial_ring'])
      .select(['line_always_ring', 'ignore_busy', 'no_answer_destination_extra', 'destinations'])
      .select(
        sql`coalesce(no_answer_destination::text,
          case when ${lineTakesMessages(sql.ref('follow_me.id'))} then 'voicemail' else 'busy' end)`.as(
          'no_answer_destination',
        ),
      ),
});

export const speedDial = defineResource({
  name: 'SpeedDial',
  noun: 'phone line',
  schema: SpeedDial,
  source: (tx) => tx.selectFrom('speed_dial').selectAll(),
});

export const blockedNumbers = defineResource({
  name: 'BlockedNumber',
  noun: 'blocked number',
  schema: BlockedNumber,
  source: (tx) => tx.selectFrom('blocked_numbers').selectAll(),
});
