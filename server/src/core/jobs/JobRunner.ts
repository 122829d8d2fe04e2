import { sql } from 'kysely';
import type { Logger } from 'pino';
import type { Database } from '../database/Database';
import { Routine } from '../Routine';
import { claim, isLastAttempt, recordFailure, recordSuccess, runInTime } from './attempts';
import type { JobHandler } from './job';
import type { Queue } from './queues';
import { RoundRobin, type Lane } from './RoundRobin';

const pollEveryMs = 1000;

/** Runs queued jobs, each queue within its limits. Any number of servers may do so on one database. */
export class JobRunner extends Routine {
  private readonly handlers: Map<string, JobHandler>;
  private readonly turns: Map<Queue, RoundRobin>;
  private readonly inHand = new Set<Promise<void>>();
  private claimed = 0;

  constructor(
    private readonly database: Database,
    handlers: JobHandler[],
    log: Logger,
  ) {
    super(log, 'Cannot read the job queue');
    this.handlers = new Map(handlers.map((handler) => [handler.name, handler]));
    this.turns = new Map(handlers.map(({ queue }) => [queue, new RoundRobin(queue)]));
  }

  /** Runs jobs until none is due. */
  async runDue(): Promise<void> {
    let before: number;
    do {
      before = this.claimed;
      await this.round();
      await this.finishInHand();
    } while (this.claimed > before);
  }

  /** Lets the jobs in hand finish, and starts no other. */
  override async stop(): Promise<void> {
    await super.stop();
    await this.finishInHand();
  }

  /** Starts what is due, and does not wait for it. */
  protected async round(): Promise<void> {
    const { rows: lanes } = await this.database.as(null)((tx) =>
      sql<Lane>`select partner_id as "partnerId", kind from due_jobs()`.execute(tx),
    );
    for (const lane of lanes) {
      // A kind that is not known here is the switch's, or a later version's.
      const handler = this.handlers.get(lane.kind);
      if (handler) this.turns.get(handler.queue)?.add(lane);
    }
    this.turns.forEach((turns) => this.fill(turns));
  }

  protected pauseMs(): number {
    return pollEveryMs;
  }

  private fill(turns: RoundRobin): void {
    while (!this.isStopping) {
      const lane = turns.take();
      if (!lane) return;
      const turn = this.runNext(lane)
        .catch(this.report)
        .then((mayHaveMore) => {
          turns.release(lane);
          if (mayHaveMore) turns.add(lane);
          else turns.remove(lane);
          this.inHand.delete(turn);
          this.fill(turns);
        });
      this.inHand.add(turn);
    }
  }

  /** False if the lane had no job to claim. */
  private async runNext({ partnerId, kind }: Lane): Promise<boolean> {
    const transact = this.database.as({ partnerId });
    const handler = this.handlers.get(kind);
    const job = handler && (await claim(transact, handler));
    if (!job) return false;
    this.claimed++;

    await runInTime(job, handler, transact).then(
      () => transact((tx) => recordSuccess(tx, job)),
      (err: unknown) => {
        const details = { err, job: job.id, kind, attempts: job.attempts, givenUp: isLastAttempt(job) };
        this.log[details.givenUp ? 'error' : 'warn'](details, 'Job failed');
        return transact((tx) => recordFailure(tx, job, handler, err));
      },
    );
    return true;
  }

  private async finishInHand(): Promise<void> {
    while (this.inHand.size > 0) await Promise.all(this.inHand);
  }
}
