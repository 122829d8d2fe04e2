import { sql } from 'kysely';
import type { Logger } from 'pino';
import type { Transact } from '../database/Database';
import { Routine } from '../Routine';
import type { JobHandler } from './job';

/** Keeps the next run of each scheduled kind in every reseller's queue, where it outlasts a restart. */
export class Scheduler extends Routine {
  constructor(
    private readonly transact: Transact,
    private readonly handlers: JobHandler[],
    log: Logger,
  ) {
    super(log, 'Cannot schedule jobs');
  }

  async round(): Promise<void> {
    for (const { name, everyMinutes } of this.handlers) {
      if (everyMinutes === undefined) continue;
      await this.transact((tx) =>
        sql`select schedule_jobs(${name}, make_interval(mins => ${everyMinutes}))`.execute(tx),
      );
    }
  }

  protected pauseMs(): number {
    return 60_000;
  }
}
