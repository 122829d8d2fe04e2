import type { PostgresPool, PostgresPoolClient } from 'kysely';

export type Row = Record<string, unknown>;

export interface Statement {
  text: string;
  values: unknown[];
}

/** The connections to either kind of database. */
export interface Pool extends PostgresPool {
  /** A connection on which a statement may take any time. */
  connectForUpkeep(): Promise<PostgresPoolClient>;
  /** Runs the statements as one read-only transaction, and gives the rows of the last. */
  batch(statements: Statement[]): Promise<Row[]>;
}
