import { sql } from 'kysely';
import type { Problem } from '../http/Problem';
import type { Tx } from './Database';

/**
 * Gives broken constraints their meaning, as in `.catch(explain({ one_user_per_email: () => conflict(…) }))`.
 * Unlike a check made beforehand, this also holds when two people act at once.
 */
export function explain(problems: Record<string, () => Problem>): (error: unknown) => never {
  return (error) => {
    const isViolation = typeof error === 'object' && error !== null && 'constraint' in error;
    throw (isViolation && problems[String(error.constraint)]?.()) || error;
  };
}

/** Refuses with `problem` whatever constraint is broken. */
export function explainAny(problem: () => Problem): (error: unknown) => never {
  return (error) => {
    throw String(Object(error).code).startsWith('23') ? problem() : error;
  };
}

/** Checks now what would otherwise fail at the commit, when it is too late to say why. */
export async function checkDeferred(tx: Tx, problem: () => Problem): Promise<void> {
  await sql`set constraints all immediate`.execute(tx).catch(explainAny(problem));
  await sql`set constraints all deferred`.execute(tx);
}
