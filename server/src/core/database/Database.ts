import { Kysely, PostgresDialect, sql, type PostgresPool, type Transaction } from 'kysely';
import { appRole } from './appRole';
import type { DB } from './tables.generated';

export type Tx = Transaction<DB>;

/** Runs `work` in one transaction. Never wait for anything but the database inside it. */
export type Transact = <Result>(work: (tx: Tx) => Promise<Result>) => Promise<Result>;

/** Whose work a transaction is. Row-level security and the audit log both go by it. */
export interface Scope {
  partnerId: string;
  /** The person acting. Changes made without one (jobs, seeding) are not audited. */
  userId?: string;
  /** Set for an end user, who then reaches only this customer's rows. */
  customerId?: string | null;
}

export class Database {
  /** Bypasses row-level security. For migrations, upkeep and tests only. */
  readonly owner: Kysely<DB>;
  private closing: Promise<void> | undefined;

  constructor(private readonly pool: PostgresPool) {
    // Kysely ends a pool only if it has used it, so closing is left to `close`.
    const borrowed = { connect: () => pool.connect(), end: () => Promise.resolve() };
    this.owner = new Kysely({ dialect: new PostgresDialect({ pool: borrowed }) });
  }

  /** With no scope a transaction sees no rows, and can only call the `security definer` look-ups. */
  as(scope: Scope | null): Transact {
    return (work) =>
      this.owner.transaction().execute(async (tx) => {
        await sql`select
          set_config('role', ${appRole}, true),
          set_config('app.partner_id', ${scope?.partnerId ?? ''}, true),
          set_config('app.user_id', ${scope?.userId ?? ''}, true),
          set_config('app.customer_id', ${scope?.customerId ?? ''}, true)`.execute(tx);
        return work(tx);
      });
  }

  /** For what belongs to the installation, such as releases. It sees no partner's rows. `label` is for the log. */
  asOperator(label: string): Transact {
    return (work) =>
      this.as(null)(async (tx) => {
        await sql`select set_config('app.operator', ${label}, true)`.execute(tx);
        return work(tx);
      });
  }

  /** Waits for the transactions in hand. Calling it again does no harm. */
  close(): Promise<void> {
    return (this.closing ??= this.pool.end());
  }
}
