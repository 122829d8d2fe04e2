import { sql } from 'kysely';
import type { Logger } from 'pino';
import type { Transact } from '../database/Database';
import { Routine } from '../Routine';

const everyMs = 15_000;
/** Of each summary. A partner's other commits wait for that many. */
const rowsAtOnce = 200;

/**
 * Refreshes the rows of summaries that time has changed. Until then each read corrects them, so this is only for speed.
 * Any number of servers may do so on one database.
 */
export class SummaryKeeper extends Routine {
  constructor(
    private readonly transact: Transact,
    log: Logger,
  ) {
    super(log, 'Cannot refresh the summaries');
  }

  async catchUp(): Promise<void> {
    while (!this.isStopping) {
      const { rows } = await this.transact((tx) =>
        sql<{ found: number }>`select refresh_lapsed_facts(${rowsAtOnce}) as found`.execute(tx),
      );
      if ((rows[0]?.found ?? 0) < rowsAtOnce) return;
    }
  }

  protected round(): Promise<void> {
    return this.catchUp();
  }

  protected pauseMs(): number {
    return everyMs;
  }
}
