import type { ReactNode } from 'react';

export interface Column<Row, Field extends string = string> {
  header: string;
  /** A missing value shows as a dash. */
  cell: (row: Row) => ReactNode;
  /** The field that its header sorts by. */
  sort?: Field;
  align?: 'end';
  /** For secondary facts, such as dates. */
  muted?: boolean;
  /** Leaves the column out on phones (`md`), or on anything narrower than a laptop (`xl`). */
  hideBelow?: 'md' | 'xl';
}

/** What `tableStyle` styles a column's cells by. */
export function cellAttributes<Row>({ align, muted, hideBelow }: Column<Row>): object {
  return { 'data-align': align, 'data-muted': muted || undefined, 'data-hide-below': hideBelow };
}
