import { stringify } from 'csv-stringify/sync';
import { guardCell } from '../../core/list/guardCell';

export const csvType = 'text/csv; charset=utf-8';

/** A figure is no string, because a string that begins with a minus is guarded as text. */
export type Cell = string | number | { figure: string };

export const decimal = (cents: number): Cell => ({ figure: (cents / 100).toFixed(2) });

/** Excel needs the byte order mark to read UTF-8. */
export function toCsv(rows: Cell[][], { bom = true } = {}): string {
  const written = (cell: Cell): string | number =>
    typeof cell === 'string' ? guardCell(cell) : typeof cell === 'number' ? cell : cell.figure;
  return stringify(
    rows.map((row) => row.map(written)),
    { bom, record_delimiter: 'windows', quoted_match: /[\r\n]/ },
  );
}
