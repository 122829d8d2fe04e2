import { sql, type Kysely, type RawBuilder } from 'kysely';
import { errorCode, StartError } from '../StartError';
import type { DB } from './tables.generated';

/**
 * The role that does the application's work: it owns nothing, so row-level security binds it. Roles belong
 * to a whole cluster, and naming it after the owner keeps two installations there out of each other's data.
 */
export const appRoleName = `session_user || '_app'`;
export const appRole = sql.raw<string>(appRoleName);

const insufficientPrivilege = '42501';
/** A unique violation in the catalogue, or "already exists". */
const alreadyDone = ['23505', '42710'];

/** Creates the role if need be, and gives it the use of whatever the migrations go on to create. */
export async function prepareAppRole(db: Kysely<DB>): Promise<void> {
  const { owner, name } = await db
    .selectNoFrom([sql<string>`session_user`.as('owner'), appRole.as('name')])
    .executeTakeFirstOrThrow();
  const role = sql.id(name);

  // Since PostgreSQL 16 a role's creator is listed as its administrator without being able to act as it.
  const { rows } = await sql<{ usable: boolean }>`
    select pg_has_role(oid, case when current_setting('server_version_num')::int >= 160000 then 'set' else 'member' end) as usable
      from pg_roles where rolname = ${name}`.execute(db);

  const change = async (statement: RawBuilder<unknown>): Promise<void> => {
    try {
      await statement.execute(db);
    } catch (error) {
      // The migration lock covers one database, so a server that starts on another may get here first.
      if (alreadyDone.includes(errorCode(error) ?? '')) return;
      if (errorCode(error) !== insufficientPrivilege) throw error;
      const create = rows[0] ? '' : `create role "${name}"; `;
      throw new StartError(
        `The database user "${owner}" may not set up the role that Patchbay works as. ` +
          `Have an administrator run: ${create}grant "${name}" to "${owner}";`,
      );
    }
  };
  if (!rows[0]) await change(sql`create role ${role} nologin`);
  if (!rows[0]?.usable) await change(sql`grant ${role} to ${sql.id(owner)}`);

  await sql`
    alter default privileges revoke execute on routines from public;
    alter default privileges grant execute on routines to ${role};
    alter default privileges grant usage on sequences to ${role};
    alter default privileges grant select, insert, update, delete on tables to ${role}`.execute(db);
}
