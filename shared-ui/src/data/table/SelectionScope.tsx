import type { ReactNode } from 'react';
import { useSelection, type Selection } from './useSelection';

interface SelectionScopeProps<Row> {
  rows: Row[] | undefined;
  nameOf: (row: Row) => string;
  view: string;
  children: (selection: Selection<Row>) => ReactNode;
}

/** `useSelection` as a component, so that a tick renders only what `children` makes, and not the page around it. */
export function SelectionScope<Row extends { id: string }>({
  rows,
  nameOf,
  view,
  children,
}: SelectionScopeProps<Row>): ReactNode {
  return children(useSelection(rows, nameOf, view));
}
