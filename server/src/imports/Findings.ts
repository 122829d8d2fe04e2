import type { ImportReport, PreviewRow, RowError } from './schemas';

const mostErrors = 100;
const previewLength = 25;
const rowsNamedInANotice = 5;

/** Gathers what an import has to report, in memory that does not grow with the file. */
export class Findings {
  readonly counts = { created: 0, existing: 0, skipped: 0 };
  columns: ImportReport['columns'] = [];
  private readonly errors: RowError[] = [];
  private readonly notices = new Map<string, { rows: number[]; count: number }>();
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

  fail(error: RowError): void {
    if (!this.isFull) this.errors.push(error);
    if (error.row !== null) this.mark(error.row, 'error');
  }

  skip(row: number, reason: string): void {
    this.counts.skipped += 1;
    this.mark(row, 'skipped');
    this.note(reason, row);
  }

  /** Rows with the same notice are reported together, so its text must not hold a row's values. */
  note(text: string, row?: number): void {
    const notice = this.notices.get(text) ?? { rows: [], count: 0 };
    this.notices.set(text, notice);
    if (row === undefined) return;
    notice.count += 1;
    if (notice.rows.length < rowsNamedInANotice) notice.rows.push(row);
  }

  report(): ImportReport {
    return {
      ...this.counts,
      created: this.hasErrors ? 0 : this.counts.created,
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
}
