// Servers of two versions can share a database as long as the newer one has only added to its schema.
import { sql, type Kysely } from 'kysely';
import { StartError } from '../StartError';
import { checksumOf, readMigrations, readSummaries, type SqlFile } from './sqlFiles';
import type { DB } from './tables.generated';

const additiveMark = '-- Older servers can keep running.\n';

export function isAdditive({ text }: SqlFile): boolean {
  return text.startsWith(additiveMark);
}

/** A server's connections are named for the schema that it expects. */
export function connectionName(): string {
  return `patchbay ${checksumOf([...readMigrations(), ...readSummaries()]).slice(0, 12)}`;
}

/** For before a change that they could not work with. A server that is running always has a connection. */
export async function refuseWhileOthersRun(db: Kysely<DB>): Promise<void> {
  const { rows } = await sql`
    select from pg_stat_activity
     where datname = current_database() and application_name ~ '^patchbay( [0-9a-f]{12})?$'
       and application_name <> current_setting('application_name')`.execute(db);
  if (rows.length === 0) return;
  throw new StartError(
    'Another version of Patchbay is using this database, and cannot work with the changes that this one makes. Stop its servers first.',
  );
}
