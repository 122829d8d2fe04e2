import { sql, type RawBuilder } from 'kysely';
import { allOf, searchWords, type Condition } from '../core/list/conditions';
import type { Records } from './Records';

/**
 * For a query of `audit_log`. Each word must be in an entry's values or its person's name, or else find the entry's
 * record, line or customer. A deleted record is found by what it last held.
 */
export function mentions(q: string, records: Records): Condition {
  const named = records.all.flatMap(({ search }) => search ?? []);
  return allOf(
    searchWords(q).map((word) => {
      const key = sql`nullif(search_key(${word}), '')`;
      const ids = sql`
        select id from (${sql.join(named, sql` union all `)}) as named where strpos(search, ${key}) > 0
        union all
        select resource_id from audit_log as gone
         where gone.action = 'delete' and strpos(search_key(${valuesIn('gone.before')}), ${key}) > 0`;
      const text = sql`concat(audit_log.actor_name, ${valuesIn('audit_log.before')}, ${valuesIn('audit_log.after')})`;
      return sql`(
        strpos(lower(${text}), lower(${asStored(word)})) > 0
        or audit_log.resource_id in (${ids})
        or audit_log.phone_line_id in (${ids})
        or audit_log.customer_id in (select id from customers where strpos(search, ${key}) > 0))`;
    }),
  );
}

/** Numbers are stored without their punctuation. Taking it out of every entry instead would be far slower. */
function asStored(word: string): string {
  return /^[\d\s().+-]{7,}$/.test(word) ? word.replace(/\D/g, '') || word : word;
}

/** Its texts, without the names of their columns and without ids, in which any run of digits turns up. */
function valuesIn(column: string): RawBuilder<string> {
  return sql`jsonb_path_query_array(${sql.ref(column)},
    'strict $.** ? (@.type() == "string" && !(@ like_regex "^[0-9a-f]{8}-[0-9a-f-]{27}$"))')::text`;
}
