import { isUint8Array } from 'node:util/types';
import type { Worker } from 'node:worker_threads';
import type { PostgresPoolClient } from 'kysely';
import type { Pool, Row, Statement } from '../Pool';
import type { Reply, Request, Result } from './messages';

interface Waiter {
  resolve: (result: Result) => void;
  reject: (error: Error) => void;
}

/** A pool of PGlite's one connection: callers get it in turn, each until it releases it. */
export class WorkerPool implements Pool {
  /** Settles when the worker has opened the database. */
  readonly opened: Promise<unknown>;
  private readonly exited: Promise<unknown>;
  private readonly waiting: Waiter[] = [];
  private lastTurn: Promise<void> = Promise.resolve();
  private failure: Error | undefined;

  constructor(private readonly worker: Worker) {
    worker.on('message', (reply: Reply) => {
      const waiter = this.waiting.shift();
      if ('result' in reply) waiter?.resolve(withBuffers(reply.result));
      else waiter?.reject(Object.assign(new Error(reply.failure.message), reply.failure));
    });
    worker.on('error', (error) => this.fail(error));
    worker.on('exit', () => this.fail(new Error('Connection terminated: the embedded database has stopped')));
    this.exited = new Promise((resolve) => worker.once('exit', resolve));
    this.opened = this.nextReply();
  }

  async connect(): Promise<PostgresPoolClient> {
    const previousTurn = this.lastTurn;
    let release = (): void => undefined;
    this.lastTurn = new Promise((resolve) => (release = resolve));
    await previousTurn;

    const query = (text: string, values: unknown[]): Promise<unknown> => {
      this.send({ kind: 'query', text, values });
      return this.nextReply();
    };
    // The interface also has an overload for cursors, which Kysely uses only when it is given one.
    return { query: query as PostgresPoolClient['query'], release };
  }

  connectForUpkeep(): Promise<PostgresPoolClient> {
    return this.connect();
  }

  async batch(statements: Statement[]): Promise<Row[]> {
    const turn = await this.connect();
    this.send({ kind: 'batch', statements });
    return (await this.nextReply().finally(() => turn.release())).rows;
  }

  async end(): Promise<void> {
    const lastUser = await this.connect();
    this.send({ kind: 'close' });
    await this.exited;
    lastUser.release();
  }

  private send(request: Request): void {
    this.worker.postMessage(request);
  }

  private nextReply(): Promise<Result> {
    if (this.failure) return Promise.reject(this.failure);
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  private fail(error: Error): void {
    this.failure ??= error;
    for (const waiter of this.waiting.splice(0)) waiter.reject(this.failure);
  }
}

/** Crossing a thread turns a Buffer into a plain Uint8Array, whose `toString` gives something else. */
function withBuffers(result: Result): Result {
  for (const row of result.rows) {
    for (const [name, value] of Object.entries(row)) {
      if (isUint8Array(value)) row[name] = Buffer.from(value.buffer, value.byteOffset, value.byteLength);
    }
  }
  return result;
}
