import { defineResource } from '../../core/list/resource';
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
  source: (tx) => tx.selectFrom('follow_me').selectAll(),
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
