import { sql } from 'kysely';
import type { Db } from '../core/database/Database';
import { impactRoute } from '../core/list/impactRoute';
import { exitsTo, forwardingTo, groupsUsing } from '../lines/impact';
import { extensions } from './resource';

const entries = {
  access: 'staff',
  noun: extensions.noun,
  subjects: (db: Db, ids: string[]) =>
    db
      .selectFrom('extensions')
      .select(['id', sql<string>`display_name || ' · ' || extension`.as('name')])
      .where('id', 'in', ids),
} as const;

const ofLineExtensions = {
  fallbacks_lost: groupsUsing('fallback', 'id'),
  forwarding_broken: forwardingTo('id'),
  exits_lost: exitsTo('id'),
  groups_left: groupsUsing('member', 'id'),
  users_without_extension: (db: Db, ids: string[]) =>
    db
      .selectFrom('users')
      .innerJoin('extensions', 'extensions.phone_line_id', 'users.phone_line_id')
      .select(sql<string>`first_name || ' ' || last_name`.as('name'))
      .where('extensions.id', 'in', ids),
};

export const extensionImpactRoutes = [
  impactRoute({
    path: '/v2/extensions/impact/delete',
    summary: 'Tell what deleting these line extensions, ring groups or bridges would affect',
    permission: 'office.view',
    ...entries,
    access: 'office',
    effects: {
      ...ofLineExtensions,
      numbers_redirected: (db, ids) =>
        db.selectFrom('phone_numbers').select('number_display as name').where('extension_id', 'in', ids),
      recordings_deleted: (db, ids) =>
        db
          .selectFrom('bridge_recordings')
          .select(sql<null>`null`.as('name'))
          .where('bridge_id', 'in', ids),
    },
  }),
  impactRoute({
    path: '/v2/extensions/impact/unassign',
    summary: 'Tell what taking their lines from these extensions would affect',
    permission: 'service.view',
    ...entries,
    effects: ofLineExtensions,
  }),
];
