import type { Problem } from '../http/Problem';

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
