import { CompiledQuery, Kysely, PostgresDialect, sql, type Transaction } from 'kysely';
import type { Pool } from './Pool';
import { Reader } from './Reader';
import { Refresher } from './Refresher';
import { enterScope, type Scope, type UserScope } from './scope';
import type { DB } from './tables.generated';

export type { Scope, UserScope };

export type Tx = Transaction<DB>;

/** A transaction or a `Reader`, for code that only reads. */
export type Db = Kysely<DB>;

/** Runs `work` in one transaction. Never wait for anything but the database inside it. */
export type Transact = <Result>(work: (tx: Tx) => Promise<Result>) => Promise<Result>;

/** The whole database at one moment, as its owner. Others go on working while it is read. */
export interface Snapshot {
  db: Kysely<DB>;
  close(): Promise<void>;
}

export class Database {
  /** Bypasses row-level security, and has no time limit. For migrations, upkeep and tests only. */
  readonly owner: Kysely<DB>;
  readonly summaries: Refresher;
  private readonly transactions: Kysely<DB>;
  private closing: Promise<void> | undefined;

  /** `openCopy` is for a pool of one connection, which a snapshot would otherwise keep from everyone else. */
  constructor(
    private readonly pool: Pool,
    private readonly openCopy?: () => Promise<Database>,
  ) {
    this.owner = kyselyOn(() => pool.connectForUpkeep());
    this.transactions = kyselyOn(() => pool.connect());
    this.summaries = new Refresher(pool);
  }

  /** With no scope a transaction sees no rows, and can only call the `security definer` look-ups. */
  as(scope: Scope | null): Transact {
    return async (work) => {
      const { result, refresh } = await this.transactions.transaction().execute(async (tx) => {
        const { text, values } = enterScope(scope);
        await tx.executeQuery(CompiledQuery.raw(text, values));
        return { result: await work(tx), refresh: await this.summaries.prepare(tx, scope) };
      });
      await refresh();
      return result;
    };
  }

  /** For work that changes nothing. It sees what a transaction in this scope would. */
  reader(scope: Scope | null): Reader {
    return new Reader(this.pool, scope);
  }

  /** For what belongs to the installation, such as releases. It sees no partner's rows. `label` is for the log. */
  asOperator(label: string): Transact {
    return (work) =>
      this.as(null)(async (tx) => {
        await sql`select set_config('app.operator', ${label}, true)`.execute(tx);
        return work(tx);
      });
  }

  /** For a switch's request, whose look-ups then find only its own partners. With `label` it is also the operator's. */
  asSwitch(name: string, label = ''): Transact {
    return (work) =>
      this.as(null)(async (tx) => {
        await sql`select set_config('app.switch', ${name}, true), set_config('app.operator', ${label}, true)`.execute(
          tx,
        );
        return work(tx);
      });
  }

  async snapshot(): Promise<Snapshot> {
    const copy = await this.openCopy?.();
    const db = await (copy ?? this).owner
      .startTransaction()
      .setIsolationLevel('repeatable read')
      .setAccessMode('read only')
      .execute()
      .catch(async (error: unknown) => {
        await copy?.close();
        throw error;
      });
    return {
      db,
      close: () =>
        db
          .rollback()
          .execute()
          .finally(() => copy?.close()),
    };
  }

  /** Waits for the transactions in hand. Calling it again does no harm. */
  close(): Promise<void> {
    return (this.closing ??= this.pool.end());
  }
}

/** Kysely ends a pool only if it has used it, so closing is left to `close`. */
function kyselyOn(connect: Pool['connect']): Kysely<DB> {
  return new Kysely({ dialect: new PostgresDialect({ pool: { connect, end: () => Promise.resolve() } }) });
}
