import { forwardingRules } from '@patchbay/shared-api/rules';
import { sql, type RawBuilder } from 'kysely';
import { defineResource } from '../../core/list/resource';
import { lineTakesMessages } from '../takesMessages';
import { BlockedNumber, CallForwarding, FollowMe, SpeedDial } from './schemas';

function ruleColumns(rule: string): RawBuilder<unknown> {
  return sql`${sql.id(`${rule}_enabled`)}, dialed_destination(${sql.id(rule)}) as ${sql.id(rule)},
    shown_destination(${sql.id(rule)}) as ${sql.id(`${rule}_destination`)}`;
}

const entries = sql`(
  select coalesce(jsonb_agg(entry || jsonb_build_object(
           'destination', shown_destination(entry -> 'destination'),
           'phone_number', coalesce(dialed_destination(entry -> 'destination'), '')) order by place), '[]')
    from jsonb_array_elements(destinations) with ordinality as listed (entry, place))`;

export const callForwarding = defineResource({
  name: 'CallForwarding',
  noun: 'phone line',
  schema: CallForwarding,
  source: (): RawBuilder<Record<keyof typeof CallForwarding.properties, unknown>> =>
    sql`(select id, created_at, updated_at, ${sql.join(forwardingRules.map(ruleColumns))} from call_forwarding)`,
});

export const followMe = defineResource({
  name: 'FollowMe',
  noun: 'phone line',
  schema: FollowMe,
  source: (tx) =>
    tx
      .selectFrom('follow_me')
      .select(['id', 'created_at', 'updated_at', 'enabled', 'caller_id_mode', 'line_initial_ring'])
      .select(['line_always_ring', 'ignore_busy', entries.as('destinations')])
      .select(sql`dialed_destination(no_answer_destination_extra)`.as('no_answer_destination_extra'))
      .select(sql`shown_destination(no_answer_destination_extra)`.as('external_destination'))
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
