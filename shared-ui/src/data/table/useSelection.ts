import { useCallback, useState } from 'react';

export interface Selection<Row> {
  /** The selected rows, as they now are. */
  rows: Row[];
  extent: 'none' | 'some' | 'all';
  has(row: Row): boolean;
  /** What a row is called, for its checkbox and in reports. */
  nameOf(row: Row): string;
  toggle(row: Row): void;
  toggleAll(): void;
  replace(rows: Row[]): void;
}

/** Selection among the rows on screen. It is dropped when `view` changes, so no action reaches an unseen row. */
export function useSelection<Row extends { id: string }>(
  visible: Row[] | undefined,
  nameOf: (row: Row) => string,
  view = '',
): Selection<Row> {
  const [chosen, setChosen] = useState({ view, ids: new Set<string>() });
  if (chosen.view !== view) setChosen({ view, ids: new Set() });

  const all = visible ?? [];
  const has = (row: Row): boolean => chosen.ids.has(row.id);
  const rows = all.filter(has);
  // A slow action may call this after the view has changed, when the selection is no longer its own.
  const replace = (next: Row[]): void =>
    setChosen((now) => (now.view === view ? { view, ids: new Set(next.map(({ id }) => id)) } : now));
  // Every row is handed this, so it stays the same while the selection changes.
  const toggle = useCallback(
    (row: Row) =>
      setChosen((now) => {
        const ids = new Set((visible ?? []).map(({ id }) => id).filter((id) => now.ids.has(id)));
        if (!ids.delete(row.id)) ids.add(row.id);
        return { ...now, ids };
      }),
    [visible],
  );
  const extent = rows.length === 0 ? 'none' : rows.length === all.length ? 'all' : 'some';

  return {
    rows,
    extent,
    has,
    nameOf,
    replace,
    toggle,
    toggleAll: () => replace(extent === 'all' ? [] : all),
  };
}
