// Reads a resource's summary, the narrow copy that the database keeps of a large list: see `keep_summary`.
import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../database/Database';
import { Reader } from '../database/Reader';
import type { DB } from '../database/tables.generated';
import { allOf, searchWords, type Condition } from './conditions';
import type { Resource } from './resource';
import { column, filtersOf, orderBy, sortKeys, where, type Criteria } from './select';

type Fragment = RawBuilder<unknown>;
type Subject = { [Table in keyof DB]: `${Table}_summary` extends keyof DB ? Table : never }[keyof DB];

/** A value that a few rows have for minutes, such as that of a line in a call. It is looked up, and never stored. */
export interface Fleeting {
  field: string;
  value: string;
  /** A query for the `id` of each row that has it now. */
  ids: Fragment;
  /** The tallied column that holds the field's value at other times. */
  otherwise: string;
}

interface SummaryOf<Table extends Subject> {
  of: Table;
  /** The columns of its tally. */
  tallied: (keyof DB[`${Table}_tally`] & string)[];
  /** Its other columns that are fields, beside `id`. */
  fields: (keyof DB[`${Table}_summary`] & string)[];
  fleeting?: Fleeting;
  /** The tallied values of the resource's rows, if the summary has others too. */
  only?: Partial<Record<keyof DB[`${Table}_tally`], string | boolean>>;
}

export type Summary = { [Table in Subject]: SummaryOf<Table> }[Subject];

/** A search that is this short may match much of a list, so its first page is looked for among the first rows. */
const [shortSearch, rowsSkimmed] = [3, 2000];

/** A transaction cannot, since they are refreshed only after it. Nor can an end user, whose own rows are few. */
export function readsSummaries(db: Db): boolean {
  return db instanceof Reader && !db.scope?.customerId;
}

/** The field of the row whose id is in the column `id`, for a resource's source. */
export function fleetingField({ ids, value, otherwise }: Fleeting, id: string): Fragment {
  return sql`case when exists (select from (${ids}) as few where few.id = ${sql.ref(id)}) then ${sql.lit(value)}
                  else ${sql.ref(otherwise)} end`;
}

/** The rows that match some criteria, as a summary has them. */
export class Summarized {
  private readonly matches: Condition;

  private constructor(
    private readonly resource: Resource,
    private readonly summary: Summary,
    private readonly criteria: Criteria,
    /** The fields that decide whether a row matches. */
    private readonly filtered: string[],
  ) {
    const own = Object.entries(summary.only ?? {}).map(
      ([name, value]): Condition => sql`${column(name)} = ${sql.lit(value)}`,
    );
    this.matches = allOf([...own, where(resource, criteria)]);
  }

  /** Undefined where no summary can answer. */
  static find(db: Db, resource: Resource, criteria: Criteria): Summarized | undefined {
    const { summary, hidden } = resource;
    if (!summary || !readsSummaries(db)) return undefined;
    const asked = filtersOf(resource, criteria).map(({ field }) => field.name);
    const filtered = [...asked, hidden?.field ?? []].flat();
    return hasAll(summary, filtered) ? new Summarized(resource, summary, criteria, filtered) : undefined;
  }

  get isUnfiltered(): boolean {
    return (
      !this.q &&
      !this.summary.only &&
      this.filtered.every((field) => field === this.resource.hidden?.field && !this.criteria[field])
    );
  }

  /** Whether counting the rows costs the same however many there are. */
  get isTallied(): boolean {
    const tallied = [...this.summary.tallied, this.summary.fleeting?.field];
    return !this.q && this.filtered.every((field) => tallied.includes(field));
  }

  total(): RawBuilder<number> {
    const counted = (rows: Fragment): Fragment =>
      sql`(select count(*) from ${rows} as r0 where ${this.matches})`;
    const stored = this.isTallied
      ? sql`(select coalesce(sum(count), 0) from ${this.atRest(this.relation('tally'))} as r0 where ${this.matches})`
      : counted(this.storedRows());
    const fleeting = this.fleetingAmong(this.filtered);
    if (!fleeting) return sql`${stored}::int`;
    const few = this.rowsThatHave(fleeting);
    return sql`(${stored} - ${counted(this.atRest(few))} + ${counted(having(fleeting, few))})::int`;
  }

  /** A query for the ids on a page, unless the summary lacks a field of the sort. */
  idsOfPage(sort: string, limit: number, offset: number): Fragment | undefined {
    const sorted = sortKeys(this.resource, sort).map(({ field }) => field);
    if (!hasAll(this.summary, sorted)) return undefined;
    const order = orderBy(this.resource, sort);
    // Not parameters, since the planner would then expect a tenth of the table.
    const page = sql`order by ${order} limit ${sql.lit(limit)} offset ${sql.lit(offset)}`;
    const among = (rows: Fragment): Fragment =>
      sql`select id from ${rows} as r0 where ${this.matches} ${page}`;

    const fleeting = this.fleetingAmong([...this.filtered, ...sorted]);
    if (fleeting) {
      const others = sql`
        select * from ${this.storedRows()} as r0 where ${this.matches} and id <> all (array(${fleeting.ids}))
         order by ${order} limit ${sql.lit(offset + limit)}`;
      return among(sql`((${others}) union all ${having(fleeting, this.rowsThatHave(fleeting))})`);
    }

    if (!this.q || this.q.length > shortSearch) return among(this.storedRows());
    const firstRows = sql`(select * from ${this.relation('summary')} as r0 order by ${order} limit ${sql.lit(rowsSkimmed)})`;
    const isFull = sql`(select count(*) = ${sql.lit(limit)} from skimmed)`;
    return sql`
      with skimmed as (${among(firstRows)})
      select id from skimmed where ${isFull} union all select id from (${among(this.storedRows())}) as found where not ${isFull}`;
  }

  private get q(): string | undefined {
    return this.criteria.q?.trim();
  }

  private storedRows(): Fragment {
    const table = this.relation('summary');
    return this.atRest(this.q ? sql`search_summary(null::${table}, ${searchWords(this.q)}::text[])` : table);
  }

  private fleetingAmong(fields: string[]): Fleeting | undefined {
    const { fleeting } = this.summary;
    return fleeting && fields.includes(fleeting.field) ? fleeting : undefined;
  }

  private rowsThatHave({ ids }: Fleeting): Fragment {
    return sql`(select * from ${this.relation('summary')} where id = any (array(${ids})) offset 0)`;
  }

  /** The rows as if none had the fleeting value. */
  private atRest(rows: Fragment): Fragment {
    const { fleeting } = this.summary;
    if (!fleeting) return rows;
    return sql`(select *, ${sql.id(fleeting.otherwise)} as ${sql.id(fleeting.field)} from ${rows} as stored)`;
  }

  private relation(kind: 'summary' | 'tally'): Fragment {
    return sql.id(`${this.summary.of}_${kind}`);
  }
}

function having({ field, value }: Fleeting, rows: Fragment): Fragment {
  return sql`(select *, ${sql.lit(value)}::text as ${sql.id(field)} from ${rows} as stored)`;
}

function hasAll({ tallied, fields, fleeting }: Summary, wanted: string[]): boolean {
  const known = ['id', ...tallied, ...fields, fleeting?.field];
  return wanted.every((field) => known.includes(field));
}
