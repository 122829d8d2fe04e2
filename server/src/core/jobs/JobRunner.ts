import { setTimeout as sleep } from 'node:timers/promises';
import { sql, type Selectable } from 'kysely';
import type { Logger } from 'pino';
import type { Database } from '../database/Database';
import type { Jobs } from '../database/tables.generated';
import { errorMessage } from '../StartError';
import type { JobHandler } from './job';

export const maxAttempts = 10;
const lease = '5 minutes';
const pollEveryMs = 1000;

/** 10 seconds, then three times as long each time, up to 6 hours: about 15 hours in all. */
export function retryDelaySeconds(attempts: number): number {
  return Math.min(10 * 3 ** (attempts - 1), 6 * 3600);
}

/** Runs queued jobs one at a time. Any number of servers may do so on one database. */
export class JobRunner {
  private readonly stopping = new AbortController();
  private polling: Promise<void> | undefined;

  constructor(
    private readonly database: Database,
    private readonly handlers: JobHandler[],
    private readonly log: Logger,
  ) {}

  start(): void {
    this.polling = this.poll();
  }

  /** Lets the job in hand finish. */
  async stop(): Promise<void> {
    this.stopping.abort();
    await this.polling;
  }

  /** Runs jobs until none is due. */
  async runDue(): Promise<void> {
    while (!this.stopping.signal.aborted) {
      const kinds = this.handlers.map(({ name }) => name);
      const { rows } = await this.database.as(null)((tx) =>
        sql<Selectable<Jobs>>`select * from claim_job(${kinds}, ${lease})`.execute(tx),
      );
      if (!rows[0]) return;
      await this.run(rows[0]);
    }
  }

  private async poll(): Promise<void> {
    const { signal } = this.stopping;
    while (!signal.aborted) {
      await this.runDue().catch((error: unknown) =>
        this.log.error({ err: error }, 'Cannot read the job queue'),
      );
      await sleep(pollEveryMs, undefined, { signal }).catch(() => undefined);
    }
  }

  private async run({ id, partner_id, kind, payload, attempts }: Selectable<Jobs>): Promise<void> {
    const transact = this.database.as({ partnerId: partner_id });
    try {
      await this.handlers.find(({ name }) => name === kind)?.run(payload, transact);
    } catch (error) {
      const givenUp = attempts >= maxAttempts;
      this.log[givenUp ? 'error' : 'warn']({ err: error, job: id, kind, attempts, givenUp }, 'Job failed');
      const run_at = givenUp
        ? null
        : sql<Date>`now() + make_interval(secs => ${retryDelaySeconds(attempts)})`;
      await transact((tx) =>
        tx
          .updateTable('jobs')
          .set({ run_at, last_error: errorMessage(error) })
          .where('id', '=', id)
          .execute(),
      );
      return;
    }
    await transact((tx) => tx.deleteFrom('jobs').where('id', '=', id).execute());
  }
}
