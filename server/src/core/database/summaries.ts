import { sql, type Kysely } from 'kysely';
import { errorMessage, StartError } from '../StartError';
import { checksumOf, type SqlFile } from './sqlFiles';
import type { DB } from './tables.generated';
import { refuseWhileOthersRun } from './versions';

/** Makes every summary anew, in one transaction, unless they were made from these very files. */
export async function keepSummaries(db: Kysely<DB>, files: SqlFile[]): Promise<void> {
  const checksum = checksumOf(files);
  const { madeFrom } = await db
    .selectNoFrom(sql<string | null>`obj_description('stale_facts'::regclass, 'pg_class')`.as('madeFrom'))
    .executeTakeFirstOrThrow();
  if (madeFrom === checksum) return;
  await refuseWhileOthersRun(db);

  await db.transaction().execute(async (tx) => {
    await sql`set local statement_timeout = 0; call drop_summaries()`.execute(tx);
    for (const { name, text } of files) {
      await sql
        .raw(text)
        .execute(tx)
        .catch((cause: unknown) => {
          throw new StartError(`Summary ${name} failed and was rolled back: ${errorMessage(cause)}`, {
            cause,
          });
        });
    }
    await sql`comment on table stale_facts is ${sql.lit(checksum)}`.execute(tx);
  });
}
