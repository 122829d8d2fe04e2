import { permissions } from '@patchbay/shared-api/rules';
import { sql, type Expression, type RawBuilder } from 'kysely';
import type { Db } from '../core/database/Database';
import { may } from '../core/database/scope';
import type { Audited, Values } from './audited';

export interface Reference {
  table: string;
  id: string;
}

export interface Known {
  name: string | null;
  /** As it is, or as it was when it was deleted. */
  row: Values;
  exists: boolean;
}

export type LookUp = (reference: Reference) => Known | undefined;

/** Every domain's audited records, and the SQL that finds what one is called. */
export class Records {
  constructor(readonly all: Audited[]) {}

  /** Entries outlast their tables. */
  of(table: string): Audited {
    const noun = table.replaceAll('_', ' ');
    return this.all.find((record) => record.table === table) ?? { table, noun, fields: {} };
  }

  /** For a query of `audit_log`: the name of each entry's record, or of the one that it is part of. */
  subjectName(): RawBuilder<string | null> {
    const cases = this.all.flatMap(({ table, name, partOf }) => {
      const own = sql`audit_log.resource_id`;
      const subject = partOf ? this.nameOf(partOf.table, wholeOf(table, partOf.by)) : this.nameOf(table, own);
      return (partOf ?? name) ? sql`when ${sql.lit(table)} then ${subject}` : [];
    });
    return sql`case audit_log.resource ${sql.join(cases, sql` `)} end`;
  }

  /** For a query of `audit_log`: whether the caller may see the entry. */
  isShown(): RawBuilder<boolean> {
    const guarded = permissions.flatMap((permission) => {
      const tables = this.all
        .filter(({ seenWith }) => seenWith === permission)
        .map(({ table }) => sql.lit(table));
      return tables.length > 0
        ? sql`(${may(permission)} or audit_log.resource not in (${sql.join(tables)}))`
        : [];
    });
    return sql`${sql.join([sql`true`, ...guarded], sql` and `)}`;
  }

  nameOf(table: string, id: Expression<unknown>): RawBuilder<string | null> {
    return sql`(select ${this.of(table).name ?? sql`null`} from ${lastKnown(table, id)})`;
  }

  /** Reads these records in one statement. */
  async load(db: Db, references: Reference[]): Promise<LookUp> {
    const queries = this.all.flatMap(({ table, name }) => {
      const ids = new Set(references.filter((each) => each.table === table).map(({ id }) => id));
      if (ids.size === 0) return [];
      return sql`
        select ${sql.lit(table)} || wanted.id as key, ${name ?? sql`null`} as name, known as row, is_there as exists
          from unnest(${[...ids]}::uuid[]) as wanted (id), lateral ${lastKnown(table, sql`wanted.id`)}`;
    });
    if (queries.length === 0) return () => undefined;

    const { rows } = await sql<Known & { key: string }>`${sql.join(queries, sql` union all `)}`.execute(db);
    const found = new Map(rows.map((known) => [known.key, known]));
    return ({ table, id }) => found.get(table + id);
  }
}

/** A relation of one row at most, whose `known` is the record as JSON. A deleted record is known from its last entry. */
function lastKnown(table: string, id: Expression<unknown>): RawBuilder<unknown> {
  return sql`(
    select to_jsonb(present) as known, true as is_there from ${sql.table(table)} as present where present.id = ${id}
    union all
    select gone.before || jsonb_build_object('id', gone.resource_id), false from audit_log as gone
     where gone.resource_id = ${id} and gone.resource = ${sql.lit(table)} and gone.action = 'delete'
    limit 1) as last_known`;
}

function wholeOf(table: string, column: string): RawBuilder<unknown> {
  if (column === 'id') return sql`audit_log.resource_id`;
  const stored = sql`(select (known ->> ${sql.lit(column)})::uuid from ${lastKnown(table, sql`audit_log.resource_id`)})`;
  return column === 'phone_line_id' ? sql`coalesce(audit_log.phone_line_id, ${stored})` : stored;
}
