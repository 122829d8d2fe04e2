import type { PostgresPool } from 'kysely';

export type Row = Record<string, unknown>;

export interface Statement {
  text: string;
  values: unknown[];
  /** Has each connection keep its plan. */
  isPrepared: boolean;
}

/** The connections to either kind of database. */
export interface Pool extends PostgresPool {
  /** Runs the statements as one transaction, in one round trip, and gives the rows of the last. */
  batch(statements: Statement[]): Promise<Row[]>;
}
