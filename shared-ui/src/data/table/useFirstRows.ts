import { useDeferredValue } from 'react';

/** More than a tall screen shows. */
const screenful = 25;

/**
 * The rows to draw now. Of new rows that is a screenful, and the others follow in the background, so that all can be
 * found, printed and read aloud. Rows that were there before stay.
 */
export function useFirstRows<Row extends { id: string }>(rows: Row[] | undefined): Row[] | undefined {
  const settled = useDeferredValue(rows);
  if (rows === settled || !rows) return rows;
  const drawn = new Set(settled?.map(({ id }) => id));
  const firstNew = rows.findIndex(({ id }, index) => index >= screenful && !drawn.has(id));
  return firstNew < 0 ? rows : rows.slice(0, firstNew);
}
