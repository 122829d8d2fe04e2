import { sql } from 'kysely';
import { Problem } from '../http/Problem';
import type { Tx } from './Database';

/** Does part of a transaction that may be refused without the rest. Returns the refusal, after which nothing of it is left. */
export async function attempt(tx: Tx, work: () => Promise<unknown>): Promise<Problem | undefined> {
  await sql`savepoint attempt`.execute(tx);
  const refusal = await refusalOf(work);
  if (refusal) await sql`rollback to savepoint attempt`.execute(tx);
  await sql`release savepoint attempt`.execute(tx);
  return refusal;
}

/** Does part of a transaction only to learn its result, and takes it back. */
export async function rehearse<Result>(tx: Tx, work: () => Promise<Result>): Promise<Result> {
  await sql`savepoint rehearsal`.execute(tx);
  const result = await work();
  await sql`rollback to savepoint rehearsal`.execute(tx);
  await sql`release savepoint rehearsal`.execute(tx);
  return result;
}

async function refusalOf(work: () => Promise<unknown>): Promise<Problem | undefined> {
  try {
    await work();
    return undefined;
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}
