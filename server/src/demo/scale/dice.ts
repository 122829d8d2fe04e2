// Chance, as SQL. Each value follows from a row's number and a purpose, so the same size gives the same data.
import { sql, type RawBuilder } from 'kysely';

type Value<Type = unknown> = RawBuilder<Type>;

/** A whole number from 0 to `sides - 1`. `row` is the SQL for the row's number. */
export function roll(row: string, purpose: string, sides: number | Value): Value<number> {
  const seed = sql`hashtext(${sql.lit(purpose)})`;
  const count = typeof sides === 'number' ? sql.lit(sides) : sides;
  return sql`abs(hashint8extended(${sql.raw(row)}, ${seed}) % ${count})::int`;
}

export function chance(row: string, purpose: string, percent: number): Value<boolean> {
  return sql`(${roll(row, purpose, 100)} < ${sql.lit(percent)})`;
}

export function pick(row: string, purpose: string, choices: readonly string[]): Value<string> {
  return sql`(array[${sql.join(choices.map((choice) => sql.lit(choice)))}])[1 + ${roll(row, purpose, choices.length)}]`;
}

/** Each choice comes up as often as its share of the weights. */
export function weighted(row: string, purpose: string, weights: Record<string, number>): Value<string> {
  const choices = Object.entries(weights).flatMap(([choice, weight]) => Array<string>(weight).fill(choice));
  return pick(row, purpose, choices);
}

/** The id of a numbered row, which any statement can work out without a join. */
export function idOf(kind: string, row: string): Value<string> {
  return sql`md5(${sql.lit(kind)} || (${sql.raw(row)})::text)::uuid`;
}
