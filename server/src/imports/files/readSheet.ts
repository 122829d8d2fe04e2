import { unguardCell } from '../../core/list/guardCell';
import { decode } from './decode';
import { delimitedRows } from './delimited';
import { rowLimits } from './limits';
import { refuseOtherBytes } from './otherKinds';
import { peek, startingWith } from './peek';
import { tooWide, Unreadable } from './Unreadable';
import { isFigure, isKey } from './values';
import { workbookSheet } from './workbook/workbookSheet';

export interface SheetRow {
  /** As a spreadsheet shows it. */
  number: number;
  cells: string[];
}

export interface Sheet {
  rows: AsyncIterable<SheetRow> | Iterable<SheetRow>;
  notices: string[];
}

/**
 * Reads a file by its content, whatever it is called. Empty rows and totals are left out, and cells are tidied. `mostRows` cuts
 * short the reading of a workbook, which gives no row until it has them all.
 */
export async function readSheet(file: AsyncIterable<Buffer>, mostRows = Infinity): Promise<Sheet> {
  const { head, rest } = await peek(file, 4);
  const [start, chunks] = [Buffer.concat(head), startingWith(head, rest)];
  refuseOtherBytes(start);
  const isZip = start.toString('hex', 0, 4) === '504b0304';
  const sheet = isZip
    ? await workbookSheet(chunks, mostRows)
    : { rows: delimitedRows(decode(chunks)), notices: [] };
  return { ...sheet, rows: tidied(sheet.rows) };
}

async function* tidied(rows: Sheet['rows']): AsyncGenerator<SheetRow> {
  for await (const { number, cells } of rows) {
    if (cells.reduce((sum, { length }) => sum + length, 0) > rowLimits.characters)
      throw new Unreadable(`A row may have ${rowLimits.characters} characters at most.`, number);
    const texts = cells.map((cell) => cell && tidy(cell));
    const last = texts.findLastIndex(Boolean) + 1;
    if (last > rowLimits.columns) throw tooWide(last, number);
    // A spreadsheet whose rows were formatted to their ends writes thousands of empty cells after each.
    if (last > 0 && !isTotal(texts)) yield { number, cells: texts.slice(0, rowLimits.columns) };
  }
}

function isTotal(cells: string[]): boolean {
  const [label = '', ...sums] = cells.filter(Boolean);
  return (
    /^(grand )?totals?(:|: ?\d{1,7})?$/i.test(label) && sums.every((sum) => isFigure(sum) && !isKey(sum))
  );
}

/** Spaces, invisible marks and DOS's end-of-file mark, which copying and saving leave around a value. */
const padding = /^[\s\p{Cf}\p{Cc}]+|(?<![\s\p{Cf}\p{Cc}])[\s\p{Cf}\p{Cc}]+$/gu;

function tidy(cell: string): string {
  const text = cell.replace(padding, '');
  // Other programs keep a value from being read as a number by writing it as ="0123".
  return text.startsWith('="') && text.endsWith('"') ? text.slice(2, -1) : unguardCell(text);
}
