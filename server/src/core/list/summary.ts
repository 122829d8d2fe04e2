// Reads a resource's summary, the narrow copy that the database keeps of a large list: see `keep_summary`.
import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../database/Database';
import { Reader } from '../database/Reader';
import type { DB } from '../database/tables.generated';
import { searchWords, type Condition } from './conditions';
import type { Resource } from './resource';
import { column, filtersOf, orderBy, sortKeys, where, type Criteria } from './select';

type Subject = { [Table in keyof DB]: `${Table}_summary` extends keyof DB ? Table : never }[keyof DB];

interface SummaryOf<Table extends Subject> {
  of: Table;
  /** The columns of its tally. */
  tallied: (keyof DB[`${Table}_tally`] & string)[];
  /** Its other columns that are fields, beside `id` and `created_at`. */
  fields: (keyof DB[`${Table}_summary`] & string)[];
  /** Those of either that time alone can change. */
  lapsing?: (keyof DB[`${Table}_summary`] & string)[];
  /** A tallied column that is true of the resource's rows, if the summary has others too. */
  only?: keyof DB[`${Table}_tally`] & string;
}

export type Summary = { [Table in Subject]: SummaryOf<Table> }[Subject];

/** A search that is this short may match much of a list, so its first page is looked for among the first rows. */
const [shortSearch, rowsSkimmed] = [3, 2000];

/** A transaction cannot, since they are refreshed only as it commits. Nor can an end user, whose own rows are few. */
export function readsSummaries(db: Db): boolean {
  return db instanceof Reader && !db.scope?.customerId;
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
    const asked = where(resource, criteria);
    this.matches = summary.only ? sql`${column(summary.only)} and ${asked}` : asked;
  }

  /** Undefined where no summary can answer. */
  static find(db: Db, resource: Resource, criteria: Criteria): Summarized | undefined {
    const { summary, hidden } = resource;
    if (!summary || !readsSummaries(db)) return undefined;
    const asked = filtersOf(resource, criteria).map(({ field }) => field.name);
    const filtered = [...asked, hidden?.field ?? [], summary.only ?? []].flat();
    return hasAll(summary, filtered) ? new Summarized(resource, summary, criteria, filtered) : undefined;
  }

  get isUnfiltered(): boolean {
    return (
      !this.q &&
      this.filtered.every((field) => field === this.resource.hidden?.field && !this.criteria[field])
    );
  }

  /** Whether counting the rows costs the same however many there are. */
  get isTallied(): boolean {
    const tallied: string[] = this.summary.tallied;
    return !this.q && this.filtered.every((field) => tallied.includes(field));
  }

  total(): RawBuilder<number> {
    const stored = this.isTallied
      ? sql`select coalesce(sum(count), 0) from ${this.relation('tally')} as r0 where ${this.matches}`
      : sql`select count(*) from ${this.storedRows()} as r0 where ${this.matches}`;
    if (!this.anyLapses(this.filtered)) return sql`(${stored})::int`;
    const correction = sql`select coalesce(sum(count), 0) from ${this.relation('lapsed')}() as r0 where ${this.matches}`;
    return sql`((${stored}) + (${correction}))::int`;
  }

  /** A query for the ids on a page, unless the summary lacks a field of the sort. */
  idsOfPage(sort: string, limit: number, offset: number): RawBuilder<unknown> | undefined {
    const sorted = sortKeys(this.resource, sort).map(({ field }) => field);
    if (!hasAll(this.summary, sorted)) return undefined;
    const order = orderBy(this.resource, sort);
    // Not parameters, since the planner would then expect a tenth of the table.
    const page = sql`order by ${order} limit ${sql.lit(limit)} offset ${sql.lit(offset)}`;
    const among = (rows: RawBuilder<unknown>): RawBuilder<unknown> =>
      sql`select id from ${rows} as r0 where ${this.matches} ${page}`;

    if (!this.anyLapses([...this.filtered, ...sorted])) {
      if (!this.q || this.q.length > shortSearch) return among(this.storedRows());
      const firstRows = sql`(select * from ${this.relation('summary')} as r0 order by ${order} limit ${sql.lit(rowsSkimmed)})`;
      const isFull = sql`(select count(*) = ${sql.lit(limit)} from skimmed)`;
      return sql`
        with skimmed as (${among(firstRows)})
        select id from skimmed where ${isFull} union all select id from (${among(this.storedRows())}) as found where not ${isFull}`;
    }

    const keys = sql.join([...new Set(sorted)].map((field) => column(field)));
    return sql`
      select id from (
        (select ${keys} from ${this.storedRows()} as r0 where ${this.matches} and (lapses_at <= now()) is not true
          order by ${order} limit ${sql.lit(offset + limit)})
        union all
        select ${keys} from ${this.relation('lapsed')}() as r0 where ${this.matches} and count = 1) as r0 ${page}`;
  }

  private get q(): string | undefined {
    return this.criteria.q?.trim();
  }

  private storedRows(): RawBuilder<unknown> {
    const table = this.relation('summary');
    return this.q ? sql`search_summary(null::${table}, ${searchWords(this.q)}::text[])` : table;
  }

  private anyLapses(fields: string[]): boolean {
    return this.summary.lapsing?.some((field) => fields.includes(field)) ?? false;
  }

  private relation(kind: 'summary' | 'tally' | 'lapsed'): RawBuilder<unknown> {
    return sql.id(`${this.summary.of}_${kind}`);
  }
}

function hasAll({ tallied, fields }: Summary, wanted: string[]): boolean {
  const known: string[] = ['id', 'created_at', ...tallied, ...fields];
  return wanted.every((field) => known.includes(field));
}
