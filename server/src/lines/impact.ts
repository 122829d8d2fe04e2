import { sql, type Expression } from 'kysely';
import type { Db } from '../core/database/Database';
import { impactRoute } from '../core/list/impactRoute';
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
  return db
    .selectFrom('devices')
    .innerJoin('device_models as model', 'model.id', 'devices.model_id')
    .select(sql<string>`model_name || ' ' || mac`.as('name'))
    .where('devices.id', 'in', db.selectFrom('ports').select('device_id').where('phone_line_id', 'in', ids));
}

const roles = {
  member: sql<boolean>`used.id = any (member_ids)`,
  fallback: sql<boolean>`used.id = fallback_extension_id and fallback <> 'busy'`,
  mailbox: sql<boolean>`used.id = fallback_extension_id and fallback = 'voicemail'`,
};

/** The ring groups that ring one of the extensions whose `by` is among `ids`, or that fall back to one. */
export function groupsUsing(
  role: keyof typeof roles,
  by: 'id' | 'phone_line_id',
): (db: Db, ids: string[]) => Names {
  return (db, ids) =>
    db
      .selectFrom('extensions as used')
      .innerJoin('ring_groups', 'ring_groups.customer_id', 'used.customer_id')
      .innerJoin('extensions as entry', 'entry.id', 'ring_groups.id')
      .select(sql<string>`entry.display_name || ' · ' || entry.extension`.as('name'))
      .distinct()
      .where(`used.${by}`, 'in', ids)
      .where(roles[role]);
}

/** Other lines with a rule, switched on, that leads to one of these lines' numbers. */
function forwardingHere(db: Db, ids: string[]): Names {
  const leadsHere = sql<boolean>`exists (
    select from phone_numbers, lateral (select '+' || number as target) as dialed
     where phone_line_id = any (${ids}::uuid[]) and (
       always_enabled and always = target or busy_enabled and busy = target
       or no_answer_enabled and no_answer = target or offline_enabled and offline = target
       or follow_me.enabled and (
         destinations @> jsonb_build_array(jsonb_build_object('phone_number', target, 'enabled', true))
         or no_answer_destination = 'external' and no_answer_destination_extra = target)))`;
  return db
    .selectFrom('call_forwarding as rules')
    .innerJoin('follow_me', 'follow_me.id', 'rules.id')
    .select(sql<string | null>`line_label(rules.id)`.as('name'))
    .where(
      'rules.customer_id',
      'in',
      db.selectFrom('phone_lines').select('customer_id').where('id', 'in', ids),
    )
    .where('rules.id', 'not in', ids)
    .where(leadsHere);
}

export const lineImpactRoutes = [
  impactRoute({
    path: '/v2/phone_lines/impact/delete',
    summary: 'Tell what deleting these lines would affect',
    ...lines,
    effects: {
      voicemails_trashed: messagesIn('voicemail_messages'),
      faxes_trashed: messagesIn('fax_messages'),
      fallbacks_lost: groupsUsing('fallback', 'phone_line_id'),
      groups_left: groupsUsing('member', 'phone_line_id'),
      forwarding_broken: forwardingHere,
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
    ...lines,
    effects: {
      numbers_silenced: numbers,
      phones_barred: phones,
      fallbacks_lost: groupsUsing('fallback', 'phone_line_id'),
      groups_left: groupsUsing('member', 'phone_line_id'),
      forwarding_broken: forwardingHere,
    },
  }),
  impactRoute({
    path: '/v2/phone_lines/impact/make_fax_only',
    summary: 'Tell what making these lines Fax Only would affect',
    ...lines,
    effects: {
      fallbacks_lost: groupsUsing('mailbox', 'phone_line_id'),
      groups_left: groupsUsing('member', 'phone_line_id'),
    },
  }),
  impactRoute({
    path: '/v2/phone_lines/impact/make_trunk',
    summary: 'Tell what making these lines SIP trunks would affect',
    ...lines,
    effects: { fallbacks_lost: groupsUsing('mailbox', 'phone_line_id') },
  }),
  impactRoute({
    path: '/v2/phone_lines/impact/reissue',
    summary: "Tell what reissuing these lines' SIP credentials would affect",
    ...lines,
    effects: {
      phones_signed_out: phones,
      logins_ended: (db, ids) =>
        db
          .selectFrom('line_accounts')
          .select(sql<null>`null`.as('name'))
          .where('id', 'in', ids),
    },
  }),
];
