import { usageDays } from '@patchbay/shared-api/rules';
import { sql, type RawBuilder } from 'kysely';
import type { Static } from 'typebox';
import type { Db } from '../core/database/Database';
import { defineResource, type Row } from '../core/list/resource';
import { phoneLines } from '../lines/resource';
import { BusinessUser, CallReport, Location, UserGroup } from './schemas';

const fullName = sql`(first_name || ' ' || last_name)`;

export const businessUsers = defineResource({
  name: 'BusinessUser',
  noun: 'user',
  schema: BusinessUser,
  source: (db) =>
    db
      .selectFrom('users')
      .leftJoin('user_groups', 'user_groups.id', 'users.user_group_id')
      .leftJoin('extensions', 'extensions.phone_line_id', 'users.phone_line_id')
      .leftJoin(
        sql<Row<typeof phoneLines>>`${phoneLines.source(db)}`.as('line'),
        'line.id',
        'users.phone_line_id',
      )
      .leftJoin('vacated_lines', 'vacated_lines.id', 'users.phone_line_id')
      .where('is_business_user', '=', true)
      .select([
        'users.id',
        'users.created_at',
        'users.updated_at',
        'users.customer_id',
        'users.phone_line_id',
      ])
      .select(['first_name', 'last_name', 'email', 'user_group_id', 'user_groups.name as group_name'])
      .select('is_office_admin')
      .select(['extensions.extension', 'display_name', 'desc', 'line.number', 'line.state', 'history_from'])
      .select([
        fullName.as('name'),
        sql`coalesce(omit, true)`.as('omit'),
        sql`concat_ws(' ', search_key(${fullName}), search_key(email), extensions.search, line.number)`.as(
          'search',
        ),
      ]),
  searchable: true,
  defaultSort: 'name',
});

const members = sql`from users where user_group_id = user_groups.id and customer_id = user_groups.customer_id`;

export const userGroups = defineResource({
  name: 'UserGroup',
  noun: 'user group',
  schema: UserGroup,
  source: (db) =>
    db
      .selectFrom('user_groups')
      .selectAll()
      .select([
        sql`array(select id::text ${members} order by ${fullName}, id)`.as('member_ids'),
        sql`array(select ${fullName} ${members} order by ${fullName}, id)`.as('member_names'),
      ]),
  defaultSort: 'name',
});

const extensionsHere = sql`from extensions where location_id = locations.id`;

export const locations = defineResource({
  name: 'Location',
  noun: 'location',
  schema: Location,
  source: (db) =>
    db
      .selectFrom('locations')
      .select(['id', 'created_at', 'updated_at', 'customer_id', 'name', 'timezone'])
      .select(['number_id', 'emergency_number_id'])
      .select([
        sql`(select number from phone_numbers where id = emergency_number_id)`.as('emergency_number'),
        sql`(select e911_status from phone_numbers where id = emergency_number_id)`.as('e911_status'),
        sql`(select id from addresses where id = address_id and status <> 'deleted')`.as('address_id'),
        sql`array(select id::text ${extensionsHere} order by extension)`.as('extension_ids'),
        sql`array(select extension ${extensionsHere} order by extension)`.as('extensions'),
      ]),
  embeds: { address: { resource: 'Address', one: 'address_id' } },
  defaultSort: 'name',
});

/** Each row of `table`, with the totals of its customer's recent calls that `counts` accepts. */
function callTotals(db: Db, table: 'user_groups' | 'locations', counts: RawBuilder<unknown>) {
  const totals = sql<Pick<Static<typeof CallReport>, 'calls' | 'received' | 'placed' | 'minutes'>>`lateral (
    select count(*)::int as calls,
           count(*) filter (where side = 'callee')::int as received,
           count(*) filter (where side = 'caller')::int as placed,
           ceil(coalesce(sum(duration), 0) / 60.0)::int as minutes
      from calls
     where calls.customer_id = ${sql.ref(`${table}.customer_id`)}
       and start_time > now() - make_interval(days => ${usageDays}) and (${counts}))`;
  return db.selectFrom([table, totals.as('totals')]).selectAll();
}

export const userGroupReports = defineResource({
  name: 'UserGroupReport',
  noun: 'user group',
  schema: CallReport,
  source: (db) => callTotals(db, 'user_groups', sql`phone_line_id in (select phone_line_id ${members})`),
  defaultSort: 'name',
});

export const locationReports = defineResource({
  name: 'LocationReport',
  noun: 'location',
  schema: CallReport,
  source: (db) =>
    callTotals(
      db,
      'locations',
      sql`phone_line_id in (select phone_line_id ${extensionsHere}) or extension_id in (select id ${extensionsHere})`,
    ),
  defaultSort: 'name',
});
