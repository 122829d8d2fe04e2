import { Kysely, PostgresDialect, type PostgresPoolClient } from 'kysely';
import type { Pool, Statement } from './Pool';
import { enterScope, type Scope } from './scope';
import type { DB } from './tables.generated';

/**
 * Runs each statement in a read-only transaction of its own, which takes one round trip where `Database.as` takes four.
 * Each statement of a transaction sees its own moment too, so nothing is lost by that.
 */
export class Reader extends Kysely<DB> {
  constructor(
    private readonly pool: Pool,
    readonly scope: Scope | null,
    private readonly preamble: Statement[] = [enterScope(scope)],
  ) {
    const query = async (text: string, values: unknown[]): Promise<unknown> => ({
      rows: await pool.batch([...preamble, { text, values }]),
    });
    // The interface also has an overload for cursors, which Kysely uses only when it is given one.
    const client = { query: query as PostgresPoolClient['query'], release: () => undefined };
    super({
      dialect: new PostgresDialect({ pool: { connect: async () => client, end: async () => undefined } }),
    });
  }

  /** A reader whose statements find `value` at `current_setting(name)`. */
  withSetting(name: string, value: string): Reader {
    const setting = { text: 'select set_config($1, $2, true)', values: [name, value] };
    return new Reader(this.pool, this.scope, [...this.preamble, setting]);
  }
}
