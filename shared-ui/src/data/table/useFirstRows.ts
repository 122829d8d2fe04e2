import { useDeferredValue } from 'react';

/** More than a tall screen shows. */
const screenful = 25;

/**
 * The rows to draw now. Of new rows that is a screenful, and the others follow in the background, so that all can be
 * found, printed and read aloud. A list that is only read again stays whole.
 */
export function useFirstRows<Row extends { id: string }>(rows: Row[] | undefined): Row[] | undefined {
  const settled = useDeferredValue(rows);
  if (rows === settled || !rows) return rows;
  const drawn = new Set(settled?.map(({ id }) => id));
  return rows.filter(({ id }) => !drawn.has(id)).length > screenful ? rows.slice(0, screenful) : rows;
}
