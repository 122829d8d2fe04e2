import type { Logger } from 'pino';
import type { Refresher } from '../database/Refresher';
import { Routine } from '../Routine';

/** Refreshes what bulk writes, crashes and time have left stale. Any number of servers may do so on one database. */
export class SummaryKeeper extends Routine {
  constructor(
    private readonly summaries: Refresher,
    log: Logger,
  ) {
    super(log, 'Cannot refresh the summaries');
  }

  async round(): Promise<void> {
    await this.summaries.noteLapsed();
    await this.summaries.catchUp(() => this.isStopping);
  }

  protected pauseMs(): number {
    return 1000;
  }
}
