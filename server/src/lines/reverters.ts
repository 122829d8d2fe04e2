import { forwardingRules } from '@patchbay/shared-api/rules';
import { changesIn, putBack, reverter, type Reverter } from '../audit/revert/reverter';
import type { Tx } from '../core/database/Database';
import { unblockNumbers, updateBlockedNumber } from './calls/blocking';
import { updateFollowMe } from './calls/followMe';
import { updateForwarding } from './calls/forwarding';
import { BlockedNumberChanges, FollowMeChanges, ForwardingChanges, SpeedDialList } from './calls/schemas';
import { replaceSpeedDial } from './calls/speedDial';
import { lockLine, staff, type Line } from './lock';
import { LineChanges, VoicemailChanges } from './schemas';
import { updateLine } from './updateLine';
import { updateVoicemail } from './voicemail';

function lineOf(tx: Tx, row: { id: string; customer_id: string; phone_line_id?: string }): Promise<Line> {
  return lockLine(tx, { customer_id: row.customer_id, line_id: row.phone_line_id ?? row.id });
}

export const lineReverter = reverter('phone_lines', {
  comparable: (line) => ({ ...line, unconfirmed_settings: null }),
  update(tx, { was, before }) {
    const { id: line_id, customer_id, outbound_caller_id_mode, outbound_caller_id: number } = was;
    const callerId = ('outbound_caller_id' in before || 'outbound_caller_id_mode' in before) && {
      outbound_caller_id_mode,
      outbound_caller_id: number && `+${number}`,
    };
    return updateLine(
      tx,
      staff,
      { customer_id, line_id },
      changesIn(LineChanges, { ...before, ...callerId }),
    );
  },
});

export function lineSettingReverters(needs: Parameters<typeof updateVoicemail>[1]): Reverter[] {
  return [
    reverter('voicemail_boxes', {
      update: (tx, { was, before }) =>
        updateVoicemail(tx, needs, staff, was.phone_line_id, changesIn(VoicemailChanges, before)),
    }),
    reverter('call_forwarding', {
      async update(tx, { was }) {
        const rules = forwardingRules.flatMap((rule) => [
          [`${rule}_enabled`, was[`${rule}_enabled`]],
          [`${rule}_destination`, was[rule]],
        ]);
        await updateForwarding(
          tx,
          await lineOf(tx, was),
          changesIn(ForwardingChanges, Object.fromEntries(rules)),
        );
      },
    }),
    reverter('follow_me', {
      async update(tx, { was, before: { no_answer_destination, no_answer_destination_extra, ...before } }) {
        const changes = changesIn(FollowMeChanges, {
          ...before,
          external_destination: no_answer_destination_extra,
        });
        await updateFollowMe(tx, await lineOf(tx, was), { ...changes, no_answer_destination });
      },
    }),
    reverter('speed_dial', {
      update: async (tx, { was }) =>
        replaceSpeedDial(tx, await lineOf(tx, was), changesIn(SpeedDialList, was)),
    }),
    reverter('blocked_numbers', {
      update: async (tx, { was, before }) =>
        updateBlockedNumber(tx, await lineOf(tx, was), was.id, changesIn(BlockedNumberChanges, before)),
      create: async (tx, entry) => unblockNumbers(tx, await lineOf(tx, entry), [entry.id]),
      delete: (tx, entry) => lineOf(tx, entry).then(() => putBack(tx, 'blocked_numbers', entry)),
    }),
  ];
}
