import { sql } from 'kysely';
import type { Transact } from '../core/database/Database';
import { tooFast } from '../core/http/Problem';
import { digest } from '../core/secrets';

export interface Allowance {
  /** What is counted, such as one address from one IP. Only its digest is stored: people mistype passwords into it. */
  key: string;
  attempts: number;
}

const period = '15 minutes';

/**
 * Counts an attempt against each allowance in turn, and refuses at the first that is used up. Counting comes
 * before the attempt is judged, so a burst of parallel guesses gains nothing.
 */
export async function countAttempt(transact: Transact, allowances: Allowance[]): Promise<void> {
  for (const { key, attempts } of allowances) {
    const { wait } = await transact((tx) =>
      tx
        .selectNoFrom(sql<number>`count_attempt(${digest(key)}, ${attempts}, ${period})`.as('wait'))
        .executeTakeFirstOrThrow(),
    );
    if (wait > 0) throw tooFast(wait);
  }
}

export function forgetAttempts(transact: Transact, allowances: Allowance[]): Promise<void> {
  return transact(async (tx) => {
    for (const { key } of allowances) await sql`select forget_attempts(${digest(key)})`.execute(tx);
  });
}
