import { sql, type Expression, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import type { Db } from '../core/database/Database';
import type { DB } from '../core/database/tables.generated';
import { impactRoute } from '../core/list/impactRoute';
import { namedDevices } from '../devices/impact';
import { phoneLines } from './resource';

type Names = Expression<{ name: string | null }>;

const lines = {
  access: 'staff',
  noun: phoneLines.noun,
  subjects: (db: Db, ids: string[]) =>
    db
      .selectFrom('phone_lines as lines')
      .innerJoin('customers', 'customers.id', 'lines.customer_id')
      .select(['lines.id', sql<string | null>`line_label(lines.id)`.as('name')])
      .where('lines.id', 'in', ids)
      .where('customers.status', '<>', 'deleted'),
} as const;

function messagesIn(table: 'voicemail_messages' | 'fax_messages'): (db: Db, ids: string[]) => Names {
  return (db, ids) =>
    db
      .selectFrom(table)
      .select(sql<null>`null`.as('name'))
      .where('phone_line_id', 'in', ids)
      .where('status', '=', 'new');
}

function numbers(db: Db, ids: string[]): Names {
  return db.selectFrom('phone_numbers').select('number_display as name').where('phone_line_id', 'in', ids);
}

function phones(db: Db, ids: string[]): Names {
  return namedDevices(db).where(
    'devices.id',
    'in',
    db.selectFrom('ports').select('device_id').where('phone_line_id', 'in', ids),
  );
}

/** Whether the ids are those of extensions, or of lines. */
type By = 'id' | 'phone_line_id';

/** Whether a stored destination leads to one of them. */
function leadsTo(stored: string, by: By, ids: string[]): RawBuilder<boolean> {
  const key = by === 'id' ? 'extension_id' : 'id';
  return sql`(shown_destination(${sql.raw(stored)}) ->> ${sql.lit(key)})::uuid = any (${ids}::uuid[])`;
}

function customersOf(
  db: Db,
  by: By,
  ids: string[],
): SelectQueryBuilder<DB, 'extensions' | 'phone_lines', { customer_id: string }> {
  return db
    .selectFrom(by === 'id' ? 'extensions' : 'phone_lines')
    .select('customer_id')
    .where('id', 'in', ids);
}

/** The ring groups that ring one of them, or that fall back on one. */
export function groupsUsing(
  role: 'member' | 'fallback' | 'mailbox',
  by: By,
): (db: Db, ids: string[]) => Names {
  return (db, ids) => {
    const roles = {
      member: sql<boolean>`member_ids && array(select id from extensions where ${sql.ref(by)} = any (${ids}::uuid[]))`,
      fallback: leadsTo('fallback', by, ids),
      mailbox: sql<boolean>`fallback ->> 'type' = 'voicemail' and ${leadsTo('fallback', by, ids)}`,
    };
    return db
      .selectFrom('ring_groups')
      .innerJoin('extensions as entry', 'entry.id', 'ring_groups.id')
      .select(sql<string>`entry.display_name || ' · ' || entry.extension`.as('name'))
      .where('ring_groups.customer_id', 'in', customersOf(db, by, ids))
      .where(roles[role]);
  };
}

/** The numbers, schedules and menus with an exit to one of them. */
export function exitsTo(by: By): (db: Db, ids: string[]) => Names {
  return (_db, ids) => {
    const targets = sql`(select unnest(${ids}::uuid[]) union select id from extensions where ${sql.ref(by)} = any (${ids}::uuid[]))`;
    return sql`(
      select coalesce(numbers.number_display, schedules.name, menus.name) as name
        from (select distinct unnest(settings_naming(target)) as id from ${targets} as targets (target)) as setting
        left join phone_numbers as numbers using (id) left join schedules using (id) left join menus using (id)
       where coalesce(numbers.id, schedules.id, menus.id) is not null)`;
  };
}

/** Other lines with a rule, switched on, that leads to one of them, or to one of their numbers. */
export function forwardingTo(by: By): (db: Db, ids: string[]) => Names {
  return (db, ids) => {
    const numbers = sql`select '+' || number from phone_numbers
      where ${sql.ref(by === 'id' ? 'extension_id' : by)} = any (${ids}::uuid[])`;
    const leadsHere = sql<boolean>`exists (
      select from (
        values (always_enabled, always::jsonb), (busy_enabled, busy), (no_answer_enabled, no_answer), (offline_enabled, offline),
               (follow_me.enabled and no_answer_destination = 'external', no_answer_destination_extra)
        union all
        select follow_me.enabled and (entry -> 'enabled')::boolean, entry -> 'destination'
          from jsonb_array_elements(destinations) as entry) as exits (is_on, stored)
       where is_on and (stored ->> 'number' in (${numbers}) or ${leadsTo('stored', by, ids)}))`;
    return db
      .selectFrom('call_forwarding as rules')
      .innerJoin('follow_me', 'follow_me.id', 'rules.id')
      .select(sql<string | null>`line_label(rules.id)`.as('name'))
      .where('rules.customer_id', 'in', customersOf(db, by, ids))
      .where('rules.id', 'not in', ids)
      .where(leadsHere);
  };
}

export const lineImpactRoutes = [
  impactRoute({
    path: '/v2/phone_lines/impact/delete',
    summary: 'Tell what deleting these lines would affect',
    permission: 'service.view',
    ...lines,
    effects: {
      voicemails_trashed: messagesIn('voicemail_messages'),
      faxes_trashed: messagesIn('fax_messages'),
      fallbacks_lost: groupsUsing('fallback', 'phone_line_id'),
      groups_left: groupsUsing('member', 'phone_line_id'),
      forwarding_broken: forwardingTo('phone_line_id'),
      exits_lost: exitsTo('phone_line_id'),
      numbers_unassigned: numbers,
      phones_disconnected: phones,
      extensions_unassigned: (db, ids) =>
        db.selectFrom('extensions').select('extension as name').where('phone_line_id', 'in', ids),
      users_without_line: (db, ids) =>
        db
          .selectFrom('users')
          .select(sql<string>`first_name || ' ' || last_name`.as('name'))
          .where('phone_line_id', 'in', ids),
    },
  }),
  impactRoute({
    path: '/v2/phone_lines/impact/disable',
    summary: 'Tell what disabling these lines would affect',
    permission: 'service.view',
    ...lines,
    effects: {
      numbers_silenced: numbers,
      exits_lost: exitsTo('phone_line_id'),
      phones_barred: phones,
      fallbacks_lost: groupsUsing('fallback', 'phone_line_id'),
      groups_left: groupsUsing('member', 'phone_line_id'),
      forwarding_broken: forwardingTo('phone_line_id'),
    },
  }),
  impactRoute({
    path: '/v2/phone_lines/impact/make_fax_only',
    summary: 'Tell what making these lines Fax Only would affect',
    permission: 'service.view',
    ...lines,
    effects: {
      fallbacks_lost: groupsUsing('mailbox', 'phone_line_id'),
      groups_left: groupsUsing('member', 'phone_line_id'),
    },
  }),
  impactRoute({
    path: '/v2/phone_lines/impact/make_trunk',
    summary: 'Tell what making these lines SIP trunks would affect',
    permission: 'service.view',
    ...lines,
    effects: { fallbacks_lost: groupsUsing('mailbox', 'phone_line_id') },
  }),
  impactRoute({
    path: '/v2/phone_lines/impact/reissue',
    summary: "Tell what reissuing these lines' SIP credentials would affect",
    permission: 'service.view',
    ...lines,
    effects: {
      phones_signed_out: phones,
      logins_ended: (db, ids) =>
        db
          .selectFrom('line_accounts')
          .select(sql<string | null>`null`.as('name'))
          .where('id', 'in', ids)
          .unionAll(
            db
              .selectFrom('softphones')
              .select('name')
              .where('phone_line_id', 'in', ids)
              .where('sip_password', 'is not', null),
          ),
    },
  }),
];
