import { sql, type RawBuilder } from 'kysely';
import type { Filter } from './parseFilter';

export type Condition = RawBuilder<unknown>;

export function allOf(conditions: Condition[]): Condition {
  return conditions.length === 0 ? sql`true` : sql`(${sql.join(conditions, sql` and `)})`;
}

const negations = { is_not: 'is', not_in: 'in', not_contains: 'contains', not_present: 'present' } as const;

/** The SQL for one filter on `column`. Dates are days in `timeZone`. */
export function conditionFor(filter: Filter, column: RawBuilder<unknown>, timeZone: string): Condition {
  const { field, operator, values } = filter;
  switch (operator) {
    case 'is_not':
    case 'not_in':
    case 'not_contains':
    case 'not_present':
      // "is not true" rather than "not", so that a row with no value counts as different.
      return sql`(${conditionFor({ ...filter, operator: negations[operator] }, column, timeZone)}) is not true`;
    case 'present':
      return field.kind === 'text' ? sql`${column} <> ''` : sql`${column} is not null`;
    case 'contains':
      return sql`strpos(lower(${column}), lower(${values[0]})) > 0`;
    case 'starts_with':
      return sql`starts_with(lower(${column}), lower(${values[0]}))`;
    case 'between':
      return allOf([
        conditionFor({ field, operator: 'gte', values: values.slice(0, 1) }, column, timeZone),
        conditionFor({ field, operator: 'lte', values: values.slice(1) }, column, timeZone),
      ]);
    default:
      return field.kind === 'time' ? timeCondition(filter, column, timeZone) : valueCondition(filter, column);
  }
}

const signs: Partial<Record<Filter['operator'], string>> = { lt: '<', lte: '<=', gt: '>', gte: '>=' };

function valueCondition({ field, operator, values }: Filter, column: RawBuilder<unknown>): Condition {
  // Digits have no case, and only the bare column can be looked up in an index under row-level security.
  const ignoresCase = field.kind === 'text' && !values.every((value) => /^\d+$/.test(value));
  const operands = values.map((value) => {
    if (ignoresCase) return sql`lower(${value})`;
    if (field.kind === 'number') return sql`${value}::numeric`;
    // The few values that these have are written out, so that a prepared statement's plan suits the one that is asked for.
    if (field.kind === 'boolean') return sql.lit(value.toLowerCase() === 'true');
    const choice = field.choices.find((each) => each.toLowerCase() === value.toLowerCase());
    return choice === undefined ? value : sql.lit(choice);
  });
  const subject = ignoresCase ? sql`lower(${column})` : column;
  return sql`${subject} ${sql.raw(signs[operator] ?? 'in')} (${sql.join(operands)})`;
}

/** A value stands for a span, which is a whole day for a date and one millisecond for a time. */
function timeCondition(
  { operator, values }: Filter,
  column: RawBuilder<unknown>,
  timeZone: string,
): Condition {
  const [value = ''] = values;
  const [start, end] = value.includes('T')
    ? [sql`${value}::timestamptz`, sql`(${value}::timestamptz + interval '1 millisecond')`]
    : [0, 1].map((days) => sql`((${value}::date + ${sql.lit(days)})::timestamp at time zone ${timeZone})`);

  if (operator === 'before' || operator === 'lt') return sql`${column} < ${start}`;
  if (operator === 'after' || operator === 'gt') return sql`${column} >= ${end}`;
  if (operator === 'lte') return sql`${column} < ${end}`;
  if (operator === 'gte') return sql`${column} >= ${start}`;
  return sql`${column} >= ${start} and ${column} < ${end}`;
}

/** A number or MAC that is spelled with spaces is one word. */
export function searchWords(pasted: string): string[] {
  const q = withoutWrapping(pasted);
  const isOneWord = /^[\d\s\p{P}+]+$/u.test(q) || /^([0-9a-f]{2}\s){2,}[0-9a-f]{2}$/i.test(q);
  return isOneWord ? [q] : q.split(/\s+/);
}

/** Every word of `q` must occur. */
export function searchCondition(q: string, column: RawBuilder<unknown>): Condition {
  const words = searchWords(q);
  return allOf([
    sql`search_key(${words.join(' ')}) <> ''`,
    ...words.map((word) => sql`${column} like '%' || search_key(${word}) || '%'`),
  ]);
}

/** Drops what comes along when a number, MAC or address is copied from a link, a label or a phone's contacts. */
function withoutWrapping(pasted: string): string {
  return pasted
    .replace(/\p{Cf}/gu, '')
    .replace(/^<?sips?:(\+?\d+)@.*/i, '$1')
    .replace(/^(tel|mailto|mac):\s*/i, '')
    .replace(/^(00|011) ?(?=[1-9]( ?\d){10,}$)/, '');
}
