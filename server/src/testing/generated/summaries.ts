import { sql } from 'kysely';
import type { Db } from '../../core/database/Database';

/** Returns a check, run as the owner, that names each summary and tally which differs from what it is made of. */
export async function summaryCheck(owner: Db) {
  const { rows: kept } = await sql<{ subject: string; tallied: string }>`
    select subject, columns_of((subject || '_tally')::regclass) as tallied
      from pg_tables, substring(tablename from '(.*)_summary$') as subject
     where schemaname = 'public' and subject is not null order by subject`.execute(owner);

  return async (partnerId?: string, db = owner): Promise<string[]> => {
    const ours = partnerId ? `partner_id = '${partnerId}'` : 'true';
    const checks = kept.flatMap(({ subject, tallied }) => [
      nameIfDifferent(
        `${subject}_summary`,
        `select * from ${subject}_summary where ${ours}`,
        `select * from ${subject}_fresh where ${ours}`,
      ),
      nameIfDifferent(
        `${subject}_tally`,
        `select * from ${subject}_tally where ${ours} and count <> 0`,
        `select ${tallied}, count(*) from ${subject}_summary where ${ours} group by ${tallied}`,
      ),
    ]);
    const { rows } = await sql.raw<{ name: string }>(checks.join(' union all ')).execute(db);
    return rows.map(({ name }) => name);
  };
}

function nameIfDifferent(name: string, stored: string, expected: string): string {
  const sorted = (rows: string) => `array(select found::text from (${rows}) as found order by 1)`;
  return `select '${name}' as name where ${sorted(stored)} <> ${sorted(expected)}`;
}
