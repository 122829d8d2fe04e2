import { sql, type RawBuilder } from 'kysely';
import { Type, type TString } from 'typebox';

/** A day with no time or zone. The pattern keeps out year 0, which PostgreSQL refuses. */
export function calendarDate(): TString {
  return Type.String({ format: 'date', pattern: '^[12]', examples: ['2027-01-15'] });
}

/** Reads a `date` column as text, because the drivers would make it an instant in the server's zone. */
export function dateText(column: string): RawBuilder<string | null> {
  return sql`to_char(${sql.ref(column)}, 'YYYY-MM-DD')`;
}
