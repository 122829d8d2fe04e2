import { sql } from 'kysely';
import type { Db } from '../../core/database/Database';

/**
 * Returns a check, run as the owner, that names each summary which differs from its facts and each tally which differs
 * from its summary. Lapsed rows may differ, since every read corrects them.
 */
export async function summaryCheck(owner: Db) {
  const { rows: kept } = await sql<{ subject: string; tallied: string; lapses: boolean }>`
    select subject, columns_of((subject || '_tally')::regclass) as tallied,
           columns_of(tablename::text::regclass) ~ 'lapses_at' as lapses
      from pg_tables, substring(tablename from '(.*)_summary$') as subject
     where schemaname = 'public' and subject is not null order by subject`.execute(owner);

  return async (partnerId?: string, db = owner): Promise<string[]> => {
    const ours = partnerId ? `partner_id = '${partnerId}'` : 'true';
    const checks = kept.flatMap(({ subject, tallied, lapses }) => {
      const lapsed = `select id from ${subject}_summary where lapses_at <= now()`;
      const current = lapses ? `${ours} and id not in (${lapsed})` : ours;
      return [
        nameIfDifferent(
          `${subject}_summary`,
          `select * from ${subject}_summary where ${current}`,
          `select * from ${subject}_facts where ${current}`,
        ),
        nameIfDifferent(
          `${subject}_tally`,
          `select * from ${subject}_tally where ${ours} and count <> 0`,
          `select ${tallied}, count(*) from ${subject}_summary where ${ours} group by ${tallied}`,
        ),
      ];
    });
    const { rows } = await sql.raw<{ name: string }>(checks.join(' union all ')).execute(db);
    return rows.map(({ name }) => name);
  };
}

function nameIfDifferent(name: string, stored: string, expected: string): string {
  const sorted = (rows: string) => `array(select found::text from (${rows}) as found order by 1)`;
  return `select '${name}' as name where ${sorted(stored)} <> ${sorted(expected)}`;
}
