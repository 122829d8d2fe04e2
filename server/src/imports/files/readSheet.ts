import { unguardCell } from '../../core/list/guardCell';
import { decode } from './decode';
import { delimitedRows } from './delimited';
import { rowLimits } from './limits';
import { peek, startingWith } from './peek';
import { tooWide, Unreadable } from './Unreadable';
import { workbookSheet } from './workbook/workbookSheet';

export interface SheetRow {
  /** As a spreadsheet shows it. */
  number: number;
  cells: string[];
}

export interface Sheet {
  rows: AsyncIterable<SheetRow> | Iterable<SheetRow>;
  notices: string[];
  /** Set for a workbook that formats cells as percentages, and so stores 6.25% as 0.0625. */
  hidesPercentSigns: boolean;
}

/**
 * Reads a file by its content, whatever it is called. Empty rows are left out, and cells are tidied. `mostRows` cuts
 * short the reading of a workbook, which gives no row until it has them all.
 */
export async function readSheet(file: AsyncIterable<Buffer>, mostRows = Infinity): Promise<Sheet> {
  const peeked = await peek(file, 512);
  const head = Buffer.concat(peeked.head);
  const chunks = startingWith(head, peeked.rest);
  const signature = head.toString('hex', 0, 4);
  if (signature === 'd0cf11e0')
    throw new Unreadable('This is an old or a password-protected Excel file. Save it as CSV or as xlsx.');
  if (/^(1f8b|25504446)/.test(signature))
    throw new Unreadable('This is a compressed file or a PDF. Send the rows as CSV or as xlsx.');

  const sheet =
    signature === '504b0304'
      ? await workbookSheet(chunks, mostRows)
      : {
          rows: delimitedRows(decode(head.subarray(0, 512), chunks)),
          notices: [],
          hidesPercentSigns: false,
        };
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
    if (last > 0) yield { number, cells: texts.slice(0, rowLimits.columns) };
  }
}

/** Spaces, invisible marks and DOS's end-of-file mark, which copying and saving leave around a value. */
const padding = /^[\s\p{Cf}\p{Cc}]+|(?<![\s\p{Cf}\p{Cc}])[\s\p{Cf}\p{Cc}]+$/gu;

function tidy(cell: string): string {
  const text = cell.replace(padding, '');
  // Other programs keep a value from being read as a number by writing it as ="0123".
  return text.startsWith('="') && text.endsWith('"') ? text.slice(2, -1) : unguardCell(text);
}
