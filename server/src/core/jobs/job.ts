import { sql } from 'kysely';
import type { Transact, Tx } from '../database/Database';

/** A kind of work that happens after its transaction has committed. The name is stored, so it never changes. */
export interface JobKind<Payload> {
  name: string;
  /** Adds the job in the caller's transaction: it runs if, and only if, that commits. */
  enqueue(tx: Tx, payload: Payload, timing?: { afterSeconds: number }): Promise<void>;
  /**
   * Pairs the kind with its work. A job that throws is tried again later, and one whose server dies is run
   * again, so the work must be safe to repeat. `transact` is scoped to the partner that queued it. `giveUp`
   * runs after the last attempt has failed, to put right whatever was waiting for the job.
   */
  handledBy(
    run: (payload: Payload, transact: Transact) => Promise<void>,
    giveUp?: (payload: Payload, tx: Tx) => Promise<void>,
  ): JobHandler;
}

export interface JobHandler {
  name: string;
  run(payload: unknown, transact: Transact): Promise<void>;
  giveUp?(payload: unknown, tx: Tx): Promise<void>;
}

export function defineJob<Payload extends object>(name: string): JobKind<Payload> {
  return {
    name,
    async enqueue(tx, payload, timing) {
      const run_at = timing && sql<Date>`clock_timestamp() + make_interval(secs => ${timing.afterSeconds})`;
      await tx
        .insertInto('jobs')
        .values({ kind: name, payload: JSON.stringify(payload), run_at })
        .execute();
    },
    handledBy: (run, giveUp) => ({ name, run, giveUp }),
  };
}
