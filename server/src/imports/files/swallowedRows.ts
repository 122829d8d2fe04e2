import { isFigure, isKey } from './values';

/**
 * How many further rows an unclosed quotation mark has drawn into this one, because a later row has one too, as in
 * `Pizza 12"`. `width` is that of the row before.
 */
export function swallowedRows(cells: string[], delimiter: string, width: number): number {
  for (const [index, cell] of cells.entries()) {
    if (!/[\r\n]/.test(cell)) continue;
    const lines = cell.split(/\r*\n|\r/).map((line) => line.split(delimiter));
    // The parser keeps the opening mark when the closing one is inside a cell.
    if (cell.startsWith('"') || areRows(lines, index, cells.length - index - 1, width))
      return lines.length - 1;
  }
  return 0;
}

/** Such a file is sound CSV. But a note or an address on several lines does not fall into the table's columns. */
function areRows(lines: string[][], cellsBefore: number, cellsAfter: number, width: number): boolean {
  const [first = 0, last = 0] = [lines[0]?.length, lines.at(-1)?.length];
  const fillsBothRows = cellsBefore + first === width && last + cellsAfter === width;
  const endsInItsColumn = last === cellsBefore + 1 && (last > 1 || first > 1);
  const values = lines.flat().map((value) => value.trim());
  return (fillsBothRows || endsInItsColumn) && (values.some(isKey) || values.filter(isFigure).length > 1);
}
