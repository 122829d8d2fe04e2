import { sql } from 'kysely';
import { impactRoute } from '../core/list/impactRoute';
import { businessUsers, locations, userGroups } from './resources';

const personName = sql<string>`first_name || ' ' || last_name`.as('name');

export const businessImpactRoutes = [
  impactRoute({
    path: '/v2/business_users/impact/delete',
    summary: 'Tell what deleting these business users would affect',
    access: 'office',
    permission: 'office.view',
    noun: businessUsers.noun,
    subjects: (db, ids) =>
      db
        .selectFrom('users')
        .select(['id', personName])
        .where('id', 'in', ids)
        .where('is_business_user', '=', true),
    effects: {
      lines_vacated: (db, ids) =>
        db
          .selectFrom('users')
          .select(sql<string | null>`line_label(phone_line_id)`.as('name'))
          .where('id', 'in', ids)
          .where('phone_line_id', 'is not', null),
    },
  }),
  impactRoute({
    path: '/v2/user_groups/impact/delete',
    summary: 'Tell what deleting these user groups would affect',
    access: 'office',
    permission: 'office.view',
    noun: userGroups.noun,
    subjects: (db, ids) => db.selectFrom('user_groups').select(['id', 'name']).where('id', 'in', ids),
    effects: {
      users_ungrouped: (db, ids) =>
        db.selectFrom('users').select(personName).where('user_group_id', 'in', ids),
    },
  }),
  impactRoute({
    path: '/v2/locations/impact/delete',
    summary: 'Tell what deleting these locations would affect',
    access: 'staff',
    permission: 'service.view',
    noun: locations.noun,
    subjects: (db, ids) => db.selectFrom('locations').select(['id', 'name']).where('id', 'in', ids),
    effects: {
      emergency_numbers_lost: (db, ids) =>
        db
          .selectFrom('extensions')
          .innerJoin('locations', 'locations.id', 'location_id')
          .innerJoin('phone_lines_facts as lines', 'lines.id', 'phone_line_id')
          .select('lines.label as name')
          .where('location_id', 'in', ids)
          .where('emergency_number_id', 'is not', null)
          .where('primary_number_id', 'is', null),
      extensions_unplaced: (db, ids) =>
        db
          .selectFrom('extensions')
          .select(sql<string>`display_name || ' · ' || extension`.as('name'))
          .where('location_id', 'in', ids),
    },
  }),
];
