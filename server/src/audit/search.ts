import { sql, type RawBuilder } from 'kysely';
import type { Language } from '../core/language/languages';
import { translate } from '../core/language/translate';
import { allOf, searchWords, type Condition } from '../core/list/conditions';
import { asField } from './changesOf';
import type { Records } from './Records';

/**
 * For a query of `audit_log`. Each word must be in an entry's values, its fields' words or its person's name, or else find
 * the entry's record, line or customer, or a record that it refers to. A deleted record is found by what it last held.
 */
export function mentions(q: string, records: Records, language: Language): Condition {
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
        or audit_log.customer_id in (select id from customers where strpos(search, ${key}) > 0)
        or audit_log.action = 'update' and (
          exists (select from jsonb_each_text(audit_log.before) where value in (select id::text from (${ids}) as found))
          or exists (select from jsonb_each_text(audit_log.after) where value in (select id::text from (${ids}) as found))
          or ${sql.join([sql`false`, ...changesWorded(word, records, language)], sql` or `)}))`;
    }),
  );
}

/** The changes that show a word which is not stored: one of a field's label, or of the text for its value. */
function changesWorded(word: string, records: Records, language: Language): RawBuilder<unknown>[] {
  const says = (english: string): boolean => spaced(translate(english, language)).includes(spaced(word));
  const keysSaying = (texts: Record<string, string> = {}): string[] =>
    Object.entries(texts).flatMap(([key, text]) => (says(text) ? key : []));
  return records.all.flatMap(({ table, fields }) =>
    Object.entries(fields).flatMap(([column, declared]) => {
      if (declared === null) return [];
      const { label, choices, members } = asField(declared);
      const [before, after] = ['before', 'after'].map(
        (side) => sql`(${sql.ref(`audit_log.${side}`)} -> ${column}::text)`,
      );
      return [
        ...(says(label) ? [sql`${after} is not null`] : []),
        ...keysSaying(choices).map((value) => sql`to_jsonb(${value}::text) in (${before}, ${after})`),
        ...keysSaying(members).map(
          (name) => sql`${before} -> ${name}::text is distinct from ${after} -> ${name}::text`,
        ),
      ].map((change) => sql`audit_log.resource = ${table} and ${change}`);
    }),
  );
}

/** Its words between spaces, without case or accents, so that only whole ones match. */
function spaced(text: string): string {
  const words =
    text
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[\p{L}\d]+/gu) ?? [];
  return ` ${words.join(' ')} `;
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
