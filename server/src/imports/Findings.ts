import { Unreadable } from './files/Unreadable';
import type { Difference, ImportReport, PreviewRow, RowError } from './schemas';

const mostErrors = 100;
const mostDifferences = 100;
const previewLength = 25;
const rowsNamedInANotice = 5;

interface Notice {
  rows: number[];
  count: number;
}

/** What a worker has found, as plain data. */
export interface Gathered {
  skipped: number;
  columns: ImportReport['columns'];
  errors: RowError[];
  notices: [text: string, notice: Notice][];
  preview: PreviewRow[];
}

/** Gathers what an import has to report, in memory that does not grow with the file. */
export class Findings {
  readonly counts = { created: 0, existing: 0, skipped: 0, differing: 0 };
  columns: ImportReport['columns'] = [];
  private readonly errors: RowError[] = [];
  private readonly differences: Difference[] = [];
  private readonly notices = new Map<string, Notice>();
  private readonly preview = new Map<number, PreviewRow>();

  get hasErrors(): boolean {
    return this.errors.length > 0;
  }

  /** True once reading on would add nothing to the report. */
  get isFull(): boolean {
    return this.errors.length >= mostErrors;
  }

  /** Call it for rows in their order. `values` is asked only for those that fit in the preview. */
  show(row: number, values: () => PreviewRow['values']): void {
    if (this.preview.size < previewLength) this.preview.set(row, { row, outcome: 'new', values: values() });
  }

  mark(row: number, outcome: PreviewRow['outcome']): void {
    const shown = this.preview.get(row);
    if (shown) shown.outcome = outcome;
  }

  /** Shows what only the database could tell of a row. */
  amend(row: number, values: PreviewRow['values']): void {
    Object.assign(this.preview.get(row)?.values ?? {}, values);
  }

  differ(differences: Difference[]): void {
    this.counts.differing += 1;
    this.differences.push(...differences.slice(0, mostDifferences - this.differences.length));
  }

  fail(error: RowError): void {
    if (!this.isFull) this.errors.push(error);
    if (error.row !== null) this.mark(error.row, 'error');
  }

  /** Reports a file that cannot be read any further, and throws any other error on. */
  failIfUnreadable(error: unknown): void {
    if (!(error instanceof Unreadable)) throw error;
    this.fail({ row: error.row, column: null, message: error.message });
  }

  skip(row: number, reason: string): void {
    this.counts.skipped += 1;
    this.mark(row, 'skipped');
    this.note(reason, row);
  }

  /** Rows with the same notice are reported together, so its text must not hold a row's values. */
  note(text: string, row?: number): void {
    this.addNotice(text, row === undefined ? { rows: [], count: 0 } : { rows: [row], count: 1 });
  }

  /** Gives up what has been found so far, for another process to `takeOver`. */
  handOver(): Gathered {
    const gathered = {
      skipped: this.counts.skipped,
      columns: this.columns,
      errors: this.errors.splice(0),
      notices: [...this.notices],
      preview: [...this.preview.values()],
    };
    this.counts.skipped = 0;
    this.notices.clear();
    this.preview.clear();
    return gathered;
  }

  takeOver({ skipped, columns, errors, notices, preview }: Gathered): void {
    this.counts.skipped += skipped;
    this.columns = columns;
    for (const shown of preview) this.preview.set(shown.row, shown);
    for (const error of errors) this.fail(error);
    for (const [text, notice] of notices) this.addNotice(text, notice);
  }

  report(): ImportReport {
    return {
      ...this.counts,
      created: this.hasErrors ? 0 : this.counts.created,
      differences: this.differences,
      errors: this.errors.toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0)),
      notices: [...this.notices].map(([text, { rows, count }]) => {
        if (count === 0) return text;
        const more = count > rows.length ? ` and ${count - rows.length} more` : '';
        return `${count === 1 ? 'Row' : 'Rows'} ${rows.join(', ')}${more}: ${text}`;
      }),
      columns: this.columns,
      preview: [...this.preview.values()],
    };
  }

  private addNotice(text: string, { rows, count }: Notice): void {
    const known = this.notices.get(text) ?? { rows: [], count: 0 };
    this.notices.set(text, {
      rows: [...known.rows, ...rows].slice(0, rowsNamedInANotice),
      count: known.count + count,
    });
  }
}
