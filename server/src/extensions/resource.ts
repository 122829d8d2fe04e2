import { emergencyPrefix, usageDays } from '@patchbay/shared-api/rules';
import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../core/database/Database';
import { defineResource } from '../core/list/resource';
import { fleetingField } from '../core/list/summary';
import { mayHavePins } from '../identity/users';
import { inCall, phoneLines } from '../lines/resource';
import { lineTakesMessages } from '../lines/takesMessages';
import { comparablePin } from './byPin';
import { fallbackExtensionId, fallbackKind } from './fallback';
import { Bridge, BridgeRecording, Extension, RingGroup, Trunk, Usage } from './schemas';

const dialsEmergency = sql`entry.extension ~ ${sql.lit(emergencyPrefix.source)}`.as('dials_emergency');

/** It is joined outwardly, here and by its callers, so that the planner drops it from a count that reads none of it. */
function entries(db: Db) {
  return db
    .selectFrom('extensions as entry')
    .leftJoin('customers', 'customers.id', 'entry.customer_id')
    .select(['entry.extension', 'entry.display_name', 'entry.omit', 'entry.desc', 'entry.search'])
    .select('customers.display_name as customer_name')
    .select(dialsEmergency);
}

const numbers = sql`(
  select coalesce(jsonb_agg(jsonb_build_object('id', id, 'number', number) order by number), '[]')
    from phone_numbers where extension_id = entry.id)`.as('numbers');

export const extensions = defineResource({
  name: 'Extension',
  noun: 'extension',
  schema: Extension,
  source: (tx) =>
    tx
      .selectFrom('extensions_facts as entry')
      .selectAll()
      .select([dialsEmergency, fleetingField(inCall, 'entry.phone_line_id').as('state')]),
  searchable: true,
  defaultSort: 'extension',
  summary: {
    of: 'extensions',
    tallied: ['kind', 'is_registered', 'presence'],
    fields: ['created_at', 'extension', 'display_name', 'customer_name'],
    fleeting: {
      ...inCall,
      ids: sql`select id from extensions where phone_line_id = any (array(${inCall.ids}))`,
    },
  },
  customerField: 'customer_id',
});

const fallbackFault = sql`(
  select case when line.id is null then 'no_line'
              when line.status = 'disabled' then 'line_disabled'
              when shown ->> 'type' = 'voicemail' and not ${lineTakesMessages(sql.ref('line.id'))} then 'no_voicemail' end
    from shown_destination(fallback) as shown left join phone_lines as line on line.id = (shown ->> 'id')::uuid
   where shown ->> 'type' in ('line', 'voicemail'))`;

export const ringGroups = defineResource({
  name: 'RingGroup',
  noun: 'ring group',
  schema: RingGroup,
  source: (tx) =>
    entries(tx)
      .rightJoin('ring_groups', 'ring_groups.id', 'entry.id')
      .select([
        'ring_groups.id',
        'ring_groups.created_at',
        'ring_groups.updated_at',
        'ring_groups.customer_id',
      ])
      .select(['enabled', 'strategy', 'timeout', 'member_ids', 'max_wait', 'announce_position', 'exit_key'])
      .select([
        fallbackKind.as('fallback'),
        fallbackExtensionId.as('fallback_extension_id'),
        sql`shown_destination(fallback)`.as('fallback_destination'),
        numbers,
        sql`array(
          select display_name from extensions
           where id = any (member_ids) order by array_position(member_ids, id))`.as('member_names'),
        sql`array(
          select display_name from extensions
           where id = any (member_ids) and phone_line_id is null
           order by array_position(member_ids, id))`.as('lineless_member_names'),
        fallbackFault.as('fallback_fault'),
      ]),
  searchable: true,
  defaultSort: 'extension',
  summary: {
    of: 'extensions',
    tallied: [],
    fields: ['extension', 'display_name', 'customer_name'],
    only: { kind: 'ring_group' },
  },
  customerField: 'customer_id',
});

const participants = sql`(select count(*)::int from bridge_calls where bridge_id = entry.id and has_joined)`;

/** A PIN opens the conference, so it is not for someone who may only look. */
const pin = (column: string) => sql`case when ${mayHavePins} then ${comparablePin(column)} end`;

export const bridges = defineResource({
  name: 'ConferenceBridge',
  noun: 'conference bridge',
  schema: Bridge,
  source: (tx) =>
    entries(tx)
      .rightJoin('conference_bridges as bridge', 'bridge.id', 'entry.id')
      .select(['bridge.id', 'bridge.created_at', 'bridge.updated_at', 'bridge.customer_id', 'bridge.status'])
      .select(['announce', 'waiting_room', 'bypass_pin_internally', 'enter_muted', 'end_when_host_leaves'])
      .select([
        'record',
        numbers,
        pin('bridge.pin1').as('pin1'),
        pin('bridge.pin2').as('pin2'),
        participants.as('participants'),
        sql`case when ${participants} > 0 then 'in_use'
                 when bridge.status = 'enabled' then 'available' else 'disabled' end`.as('state'),
      ]),
  searchable: true,
  pins: ['pin1', 'pin2'],
  defaultSort: 'extension',
  summary: {
    of: 'extensions',
    tallied: [],
    fields: ['extension', 'display_name', 'customer_name'],
    only: { kind: 'bridge' },
  },
  customerField: 'customer_id',
});

export const bridgeRecordings = defineResource({
  name: 'BridgeRecording',
  noun: 'recording',
  schema: BridgeRecording,
  source: (tx) => tx.selectFrom('bridge_recordings').selectAll(),
});

const minutes = sql`ceil(coalesce(sum(duration), 0) / 60.0)::int`;

export const trunks = defineResource({
  name: 'SipTrunk',
  noun: 'SIP trunk',
  schema: Trunk,
  source: (tx): RawBuilder<Record<keyof typeof Trunk.properties, unknown>> => sql`(
    select line.id, line.created_at, line.updated_at, line.customer_id, line.number, line.status, line.call_paths,
           line.is_registered, line.name,
           case when exists (select from line_accounts where id = line.id) then 'credentials'
                when exists (select from ports where phone_line_id = line.id) then 'device'
                else 'none' end as authentication,
           (select ${minutes} from calls
             where phone_line_id = line.id and start_time > now() - interval '24 hours') as minutes_24h
      from ${phoneLines.source(tx)} as line
     where mode = 'sip_trunk')`,
});

export const usage = defineResource({
  name: 'ExtensionUsage',
  noun: 'report',
  schema: Usage,
  source: (tx): RawBuilder<Record<keyof typeof Usage.properties, unknown>> => sql`(
    select subject.*, totals.*
      from (select id, created_at, updated_at, customer_id, kind::text, display_name as name, extension as number,
                   phone_line_id as line_id
              from extensions
            union all
            select id, created_at, updated_at, customer_id, 'trunk', name, number, id
              from ${trunks.source(tx)} as trunk) as subject
     cross join lateral (
       select count(*)::int as calls, ${minutes} as minutes,
              count(*) filter (where was_answered)::int as answered,
              count(*) filter (where not was_answered and ended_at is not null)::int as unanswered
         from calls, lateral (select answered_at is not null and result not in ('voicemail', 'missed') as was_answered) as outcome
        where (extension_id = subject.id or phone_line_id = subject.line_id)
          and start_time > now() - make_interval(days => ${usageDays})) as totals)`,
  defaultSort: '-calls',
});
