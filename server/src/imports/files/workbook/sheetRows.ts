import type { OfficeFile } from '../../../core/files/OfficeFile';
import { Problem } from '../../../core/http/Problem';
import { rowLimits, spareRows, tooManyRows, workbookLimits } from '../limits';
import type { SheetRow } from '../readSheet';
import { tooWide } from '../Unreadable';
import { cellText, RichText, type Shared, type StoredCell } from './cellText';

export function tooLargeToOpen(): Problem {
  return new Problem(413, 'This workbook is too large to open. Save its sheet as CSV.');
}

/**
 * The rows that hold something, with holes for their empty cells. The size that a sheet declares, its merged ranges
 * and its cells that have only a format cost nothing.
 */
export async function readRows(
  file: OfficeFile,
  path: string,
  shared: Shared,
  mostRows: number,
): Promise<{ rows: SheetRow[]; width: number }> {
  const rows: SheetRow[] = [];
  const value = new RichText();
  let row: SheetRow = { number: 0, cells: [] };
  let cell: Omit<StoredCell, 'value'> = { type: undefined, style: 0 };
  let [column, width, characters] = [0, 0, 0];

  function keep(text: string): void {
    if (column > rowLimits.columns) throw tooWide(column, row.number);
    if (row.cells.length === 0) rows.push(row);
    if (rows.length > mostRows + spareRows) throw tooManyRows(mostRows);
    row.cells[column - 1] = text;
    width = Math.max(width, column);
    characters += text.length;
    if (rows.length * width > workbookLimits.cells || characters > workbookLimits.characters)
      throw tooLargeToOpen();
  }

  const isThere = await file.visit(path, {
    open(name, { r: reference, t: type, s: style }) {
      // A row or a cell that does not say where it is follows the one before.
      if (name === 'row') {
        row = { number: reference ? rowNumber(reference) : row.number + 1, cells: [] };
        column = 0;
      } else if (name === 'c') {
        column = reference ? columnNumber(reference) : column + 1;
        cell = { type, style: Number(style ?? 0) };
      } else value.open(name);
    },
    text: (piece) => value.add(piece),
    close(name) {
      if (name !== 'c') return value.close(name);
      const text = cellText({ ...cell, value: value.take() }, shared);
      if (text.trim()) keep(text);
    },
  });
  if (!isThere) throw new Error('A sheet is missing.');
  return { rows, width };
}

export async function hasContent(file: OfficeFile, paths: string[]): Promise<boolean> {
  let isFound = false;
  for (const path of paths) {
    await file.visit(path, { open: (name) => (isFound ||= name === 'v' || name === 'is') });
    if (isFound) return true;
  }
  return false;
}

function rowNumber(reference: string): number {
  if (!/^[1-9]\d{0,8}$/.test(reference)) throw new Error('A row has no number.');
  return Number(reference);
}

/** 28 for `AB7`. */
function columnNumber(reference: string): number {
  const [letters] = /^[A-Z]{1,3}(?=\d)/.exec(reference) ?? [];
  if (!letters) throw new Error('A cell has no column.');
  return [...letters].reduce((number, letter) => number * 26 + parseInt(letter, 36) - 9, 0);
}
