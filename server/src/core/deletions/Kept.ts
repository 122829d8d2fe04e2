import { sql, type RawBuilder, type Selectable } from 'kysely';
import { attempt } from '../database/attempt';
import type { Tx } from '../database/Database';
import { insertStored } from '../database/insertStored';
import type { DB } from '../database/tables.generated';

export type Table = keyof DB;
type Column<Of extends Table> = keyof DB[Of] & string;

/** The rows that one deletion removed or changed, as they were before it. */
export class Kept {
  /** What could not be restored, and why. */
  readonly notices: string[] = [];

  constructor(
    private readonly tx: Tx,
    private readonly deletionId: string,
  ) {}

  /** Copies the rows that match. The file that `fileColumn` names is then spared by whatever would delete it. */
  async keep<Of extends Table>(
    table: Of,
    which: RawBuilder<unknown>,
    fileColumn?: Column<Of>,
  ): Promise<void> {
    await sql`
      insert into kept_rows (deletion_id, source, stored, file_id)
      select ${this.deletionId}::uuid, ${table}::text, to_jsonb(present), ${fileColumn ? sql.id(fileColumn) : sql`null`}
        from ${sql.table(table)} as present where ${which}`.execute(this.tx);
  }

  /** For a `from`: the kept rows of a table, with its columns, as `former`. */
  from(table: Table): RawBuilder<unknown> {
    return sql`(${this.stored(table)}) as kept, jsonb_populate_record(null::${sql.table(table)}, stored) as former`;
  }

  async rows<Of extends Table>(table: Of): Promise<Selectable<DB[Of]>[]> {
    return (
      await sql<
        Selectable<DB[Of]>
      >`select former.* from ${this.from(table)} order by stored ->> 'id'`.execute(this.tx)
    ).rows;
  }

  /** Adds removed rows again: all, or those with a value in one column. `changes` is JSON to lay over each `stored`. */
  putBack<Of extends Table>(
    table: Of,
    { only, changes = sql`'{}'` }: { only?: [Column<Of>, string]; changes?: RawBuilder<unknown> } = {},
  ): Promise<void> {
    const which = only ? sql`stored ->> ${only[0]}::text = ${only[1]}` : sql`true`;
    const rows = sql`select stored || (${changes})::jsonb as stored from (${this.stored(table)}) as kept where ${which}`;
    return insertStored(this.tx, table, rows);
  }

  /** Gives changed rows their former values in these columns. `which` can speak of `present` and `former`. */
  async setBack<Of extends Table>(
    table: Of,
    columns: Column<Of>[],
    which: RawBuilder<unknown> = sql`true`,
  ): Promise<void> {
    const values = columns.map((column) => sql`${sql.id(column)} = ${sql.id('former', column)}`);
    await sql`
      update ${sql.table(table)} as present set ${sql.join(values)} from ${this.from(table)}
       where present.id = former.id and ${which}`.execute(this.tx);
  }

  /** For what someone else may have by now. A refusal leaves nothing of `work`, and becomes a notice. */
  async ifFree(name: string, work: () => Promise<unknown>): Promise<void> {
    const refusal = await attempt(this.tx, work);
    if (refusal) this.notices.push(`${name} was not restored. ${refusal.inWords()}`);
  }

  private stored(table: Table): RawBuilder<unknown> {
    return sql`select stored from kept_rows where deletion_id = ${this.deletionId} and source = ${table}`;
  }
}
