import type { ClientBase, Connection, FieldDef, Submittable } from 'pg';
import utils from 'pg/lib/utils.js';
import { errorCode } from '../StartError';
import type { Row, Statement } from './Pool';
import { PreparedStatements } from './PreparedStatements';

interface Outcome {
  resolve(rows: Row[]): void;
  reject(error: Error): void;
}

const preparedOn = new WeakMap<Connection, PreparedStatements>();

/** Those that have lost a prepared statement, as happens behind a pooler that lends another connection each time. */
const forgetful = new WeakSet<ClientBase>();
const unknownStatement = '26000';

export async function runBatch(client: ClientBase, statements: Statement[]): Promise<Row[]> {
  if (!forgetful.has(client)) {
    try {
      return await send(client, statements);
    } catch (error) {
      if (errorCode(error) !== unknownStatement) throw error;
      forgetful.add(client);
    }
  }
  return send(
    client,
    statements.map((statement) => ({ ...statement, isPrepared: false })),
  );
}

function send(client: ClientBase, statements: Statement[]): Promise<Row[]> {
  return new Promise((resolve, reject) => client.query(new Batch(client, statements, { resolve, reject })));
}

/**
 * Sends several statements before one Sync message. PostgreSQL runs them as one transaction, and skips all that follow
 * a failure. node-postgres calls the `handle` methods as the answer arrives.
 */
class Batch implements Submittable {
  private readonly statements: Statement[];
  private prepared: PreparedStatements | undefined;
  private columns: { name: string; parse: (text: string) => unknown }[] | undefined;
  /** Copied for each row. An object that gets its many fields one by one becomes a slow dictionary. */
  private blankRow: Row = {};
  private readonly rows: Row[] = [];

  constructor(
    private readonly client: ClientBase,
    statements: Statement[],
    private readonly outcome: Outcome,
  ) {
    // Here, so that a value which cannot be sent fails before anything has been.
    this.statements = statements.map(({ values, ...statement }) => ({
      ...statement,
      values: values.map((value) => utils.prepareValue(value)),
    }));
  }

  submit(connection: Connection): void {
    this.prepared = preparedOn.get(connection) ?? new PreparedStatements(connection);
    preparedOn.set(connection, this.prepared);

    // One packet for them all. PGlite's stream has no cork.
    connection.stream.cork?.();
    for (const statement of this.statements) {
      const { text, values, isPrepared } = statement;
      const name = isPrepared ? this.prepared.nameFor(text) : '';
      if (!isPrepared) connection.parse({ name, text, types: [] }, true);
      connection.bind({ statement: name, values: values as (string | Buffer | null)[] }, true);
      if (statement === this.statements.at(-1)) connection.describe({ type: 'P' }, true);
      connection.execute({}, true);
    }
    connection.sync();
    connection.stream.uncork?.();
  }

  handleRowDescription({ fields }: { fields: FieldDef[] }): void {
    this.columns = fields.map(({ name, dataTypeID }) => ({
      name,
      parse: this.client.getTypeParser(dataTypeID),
    }));
    this.blankRow = { ...Object.fromEntries(fields.map(({ name }) => [name, null])) };
  }

  handleDataRow({ fields }: { fields: (string | null)[] }): void {
    // Only the last statement is described.
    if (!this.columns) return;
    const row = { ...this.blankRow };
    this.columns.forEach(({ name, parse }, index) => {
      const text = fields[index] ?? null;
      row[name] = text === null ? null : parse(text);
    });
    this.rows.push(row);
  }

  handleCommandComplete(): void {
    // The transaction has not ended before the connection is ready again.
  }

  handleReadyForQuery(): void {
    this.outcome.resolve(this.rows);
  }

  handleError(error: Error): void {
    for (const { text } of this.statements) this.prepared?.doubt(text);
    this.outcome.reject(error);
  }
}
