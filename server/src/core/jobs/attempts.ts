// One attempt at a job: claiming it, running it within its time, and recording how it ended.
import { sql, type Selectable } from 'kysely';
import type { Transact, Tx } from '../database/Database';
import type { Jobs } from '../database/tables.generated';
import { Problem } from '../http/Problem';
import { errorCode, errorMessage } from '../StartError';
import { secondsFromNow, type JobHandler } from './job';

export type Job = Selectable<Jobs>;

export const maxAttempts = 10;
/** Beyond the time limit, for recording the outcome. */
const leaseMarginSeconds = 30;
const uniqueViolation = '23505';

/** 10 seconds, then three times as long each time, up to 6 hours: about 15 hours in all. */
export function retryDelaySeconds(attempts: number): number {
  return Math.min(10 * 3 ** (attempts - 1), 6 * 3600);
}

/** Claiming moves the job's time past its lease, so the job of a server that dies comes due again by itself. */
export async function claim(transact: Transact, { name, queue }: JobHandler): Promise<Job | undefined> {
  const claiming = transact((tx) =>
    sql<Job>`
      update jobs set is_running = true, attempts = attempts + 1,
                      run_at = ${secondsFromNow(queue.timeLimitSeconds + leaseMarginSeconds)}
       where id = (
         select id from jobs as due
          where kind = ${name} and run_at <= now()::timestamptz(3)
            and not exists (select from jobs where is_running and key = due.key and id <> due.id)
          order by run_at, created_at limit 1 for update skip locked)
      returning *`.execute(tx),
  );
  return claiming.then(
    ({ rows }) => rows[0],
    // A job with the same key was claimed at the same moment.
    (error: unknown) => (errorCode(error) === uniqueViolation ? undefined : Promise.reject(error)),
  );
}

/** Rejects at the time limit, whether or not the work heeds its signal. */
export async function runInTime(job: Job, handler: JobHandler, transact: Transact): Promise<void> {
  // A job that brings its server down never gets to record a failure, and would be claimed for ever.
  if (job.attempts > maxAttempts) throw new Problem(500, 'Its last attempt never finished.');

  const { timeLimitSeconds } = handler.queue;
  const limit = new AbortController();
  const { signal } = limit;
  const overdue = new Promise<never>((_, reject) =>
    signal.addEventListener('abort', () => reject(signal.reason)),
  );
  const timer = setTimeout(
    () => limit.abort(new Problem(504, `It did not finish within ${timeLimitSeconds} seconds.`)),
    timeLimitSeconds * 1000,
  ).unref();
  const untilLimit: Transact = async (work) => {
    signal.throwIfAborted();
    return transact(work);
  };
  try {
    await Promise.race([overdue, handler.run(job.payload, untilLimit, signal)]);
  } finally {
    clearTimeout(timer);
  }
}

export async function recordSuccess(tx: Tx, { id }: Job): Promise<void> {
  await tx.deleteFrom('jobs').where('id', '=', id).execute();
}

export function isLastAttempt({ attempts }: Job): boolean {
  return attempts >= maxAttempts;
}

export async function recordFailure(tx: Tx, job: Job, handler: JobHandler, error: unknown): Promise<void> {
  const { id, payload, attempts } = job;
  const last_error = errorMessage(error).replaceAll('\0', '');
  const next = isLastAttempt(job)
    ? { run_at: null, given_up_at: secondsFromNow(0), subject: await handler.subject?.(payload, tx) }
    : { run_at: secondsFromNow(retryDelaySeconds(attempts)) };
  const recorded = await tx
    .updateTable('jobs')
    .set({ ...next, is_running: false, last_error, reason: error instanceof Problem ? last_error : null })
    .where('id', '=', id)
    // If the lease ran out meanwhile, the job belongs to whoever claimed it next.
    .where('attempts', '=', attempts)
    .returning('id')
    .executeTakeFirst();
  if (recorded && isLastAttempt(job)) await handler.giveUp?.(payload, tx);
}
