import type { JobTopic } from '@patchbay/shared-api/rules';
import { sql, type RawBuilder } from 'kysely';
import type { Transact, Tx } from '../database/Database';
import type { Queue } from './queues';

interface Definition<Payload> {
  queue: Queue;
  /** What staff are told that it was, if it is given up. */
  topic: JobTopic;
  /** A reseller's jobs with the same key, of whatever kind, never run at the same time. */
  key?: (payload: Payload) => string;
  /** Makes it a schedule: each reseller has one run, without a payload, about this often. */
  everyMinutes?: number;
}

/** A job that throws is tried again later, and one whose server dies is run again, so `run` must be safe to repeat. */
interface Work<Payload> {
  /**
   * `transact` acts for the reseller that queued the job. At the time limit it refuses, and `signal` fires. Staff are
   * shown the message of a `Problem`, and of no other error.
   */
  run(payload: Payload, transact: Transact, signal: AbortSignal): Promise<void>;
  /** Whom or what it was for, such as an address or a number. */
  subject?(payload: Payload, tx: Tx): Promise<string | undefined> | string;
  /** After the last attempt has failed, puts right whatever was waiting for the job. */
  giveUp?(payload: Payload, tx: Tx): Promise<void>;
  /** When staff run it again, undoes `giveUp`, or throws a conflict if it is too late for that. */
  revive?(payload: Payload, tx: Tx): Promise<void>;
}

/** A kind of work that happens after its transaction has committed. The name is stored, so it never changes. */
export interface JobKind<Payload> {
  name: string;
  /** Adds the job in the caller's transaction: it runs if, and only if, that commits. */
  enqueue(tx: Tx, payload: Payload, timing?: { afterSeconds: number }): Promise<void>;
  enqueueAll(tx: Tx, payloads: Payload[]): Promise<void>;
  handledBy(work: Work<Payload>): JobHandler;
}

export interface JobHandler extends Work<unknown>, Omit<Definition<unknown>, 'key'> {
  name: string;
}

export function defineJob<Payload extends object = Record<string, never>>(
  name: string,
  { key, ...definition }: Definition<Payload>,
): JobKind<Payload> {
  async function enqueueAll(tx: Tx, payloads: Payload[], timing?: { afterSeconds: number }): Promise<void> {
    if (payloads.length === 0) return;
    const run_at = timing && secondsFromNow(timing.afterSeconds);
    await tx
      .insertInto('jobs')
      .values(
        payloads.map((payload) => ({
          kind: name,
          payload: JSON.stringify(payload),
          key: key?.(payload),
          run_at,
        })),
      )
      .execute();
  }
  return {
    name,
    enqueue: (tx, payload, timing) => enqueueAll(tx, [payload], timing),
    enqueueAll,
    handledBy: (work) => ({ name, ...definition, ...work }),
  };
}

export function secondsFromNow(seconds: number): RawBuilder<Date> {
  return sql`clock_timestamp() + make_interval(secs => ${seconds})`;
}
