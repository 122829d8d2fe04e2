import type { PostgresQueryResult } from 'kysely';
import type { Statement } from '../Pool';

export type Request =
  | { kind: 'query'; text: string; values: unknown[] }
  | { kind: 'batch'; statements: Statement[] }
  | { kind: 'close' };

export type Result = PostgresQueryResult<Record<string, unknown>>;

/** Crossing a thread strips an error of its own properties, so these are sent as plain data. */
export interface Failure {
  message: string;
  code?: string;
  constraint?: string;
}

/** The worker replies once when it has opened the database, and then once to each query or batch, in order. */
export type Reply = { result: Result } | { failure: Failure };
