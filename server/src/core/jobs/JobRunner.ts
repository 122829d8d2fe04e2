import { sql, type Selectable } from 'kysely';
import type { Logger } from 'pino';
import type { Database, Transact } from '../database/Database';
import type { Jobs } from '../database/tables.generated';
import { Routine } from '../Routine';
import { errorMessage } from '../StartError';
import type { JobHandler } from './job';

type Job = Selectable<Jobs>;

export const maxAttempts = 10;
const lease = '5 minutes';
const pollEveryMs = 1000;

/** 10 seconds, then three times as long each time, up to 6 hours: about 15 hours in all. */
export function retryDelaySeconds(attempts: number): number {
  return Math.min(10 * 3 ** (attempts - 1), 6 * 3600);
}

/** Runs queued jobs one at a time. Any number of servers may do so on one database. */
export class JobRunner extends Routine {
  constructor(
    private readonly database: Database,
    private readonly handlers: JobHandler[],
    log: Logger,
  ) {
    super(log, 'Cannot read the job queue');
  }

  /** Runs jobs until none is due. A stop lets only the one in hand finish. */
  async runDue(): Promise<void> {
    while (!this.isStopping) {
      const kinds = this.handlers.map(({ name }) => name);
      const { rows } = await this.database.as(null)((tx) =>
        sql<Job>`select * from claim_job(${kinds}, ${lease})`.execute(tx),
      );
      if (!rows[0]) return;
      await this.run(rows[0]);
    }
  }

  protected round(): Promise<void> {
    return this.runDue();
  }

  protected pauseMs(): number {
    return pollEveryMs;
  }

  private async run(job: Job): Promise<void> {
    const transact = this.database.as({ partnerId: job.partner_id });
    try {
      // A job that brings its server down never gets to record a failure, and would be claimed for ever.
      if (job.attempts > maxAttempts) throw new Error('Its last attempt never finished.');
      await this.handlerOf(job.kind)?.run(job.payload, transact);
    } catch (error) {
      return this.recordFailure(job, error, transact);
    }
    await transact((tx) => tx.deleteFrom('jobs').where('id', '=', job.id).execute());
  }

  private async recordFailure(
    { id, kind, payload, attempts }: Job,
    error: unknown,
    transact: Transact,
  ): Promise<void> {
    const givenUp = attempts >= maxAttempts;
    this.log[givenUp ? 'error' : 'warn']({ err: error, job: id, kind, attempts, givenUp }, 'Job failed');
    const retryAt = sql<Date>`now() + make_interval(secs => ${retryDelaySeconds(attempts)})`;
    await transact(async (tx) => {
      const recorded = await tx
        .updateTable('jobs')
        .set({ run_at: givenUp ? null : retryAt, last_error: errorMessage(error).replaceAll('\0', '') })
        .where('id', '=', id)
        // If the lease ran out meanwhile, the job belongs to whoever claimed it next.
        .where('attempts', '=', attempts)
        .returning('id')
        .executeTakeFirst();
      if (recorded && givenUp) await this.handlerOf(kind)?.giveUp?.(payload, tx);
    });
  }

  private handlerOf(kind: string): JobHandler | undefined {
    return this.handlers.find(({ name }) => name === kind);
  }
}
