import { OfficeFile } from '../../../core/files/OfficeFile';
import { Problem } from '../../../core/http/Problem';
import { workbookLimits } from '../limits';
import { peek } from '../peek';
import type { Sheet, SheetRow } from '../readSheet';
import { Unreadable } from '../Unreadable';
import { isKey } from '../values';
import { readParts } from './parts';
import { hasContent, readRows, tooLargeToOpen } from './sheetRows';

/** Reads the first sheet of an xlsx file that holds a table, and not just lines of notes. */
export async function workbookSheet(chunks: AsyncIterable<Buffer>, mostRows: number): Promise<Sheet> {
  const bytes = Buffer.concat((await peek(chunks, workbookLimits.bytes + 1)).head);
  if (bytes.length > workbookLimits.bytes) throw tooLargeToOpen();
  try {
    const file = await OfficeFile.open(bytes);
    if (file.unpackedBytes > workbookLimits.unpackedBytes) throw tooLargeToOpen();
    return await firstTable(file, mostRows);
  } catch (error) {
    if (error instanceof Problem || error instanceof Unreadable) throw error;
    throw new Unreadable('This file is damaged, or is not an xlsx workbook. Save it as CSV or as xlsx.');
  }
}

async function firstTable(file: OfficeFile, mostRows: number): Promise<Sheet> {
  const { sheets, ...shared } = await readParts(file);
  let chosen: { name: string; path: string; rows: SheetRow[]; width: number } | undefined;
  for (const sheet of sheets) {
    const read = { ...sheet, ...(await readRows(file, sheet.path, shared, mostRows)) };
    const isTable = read.rows.some(({ cells }) => cells.filter(Boolean).length > 1 || cells.some(isKey));
    if (isTable || (!chosen && read.rows.length > 0)) chosen = read;
    if (isTable) break;
  }
  if (!chosen) return { rows: [], notices: [] };

  const { name, path, rows, width } = chosen;
  const others = sheets.flatMap((other) => (other.path === path ? [] : other.path));
  const notices = (await hasContent(file, others))
    ? [`Of this workbook, only the sheet "${name}" is read.`]
    : [];
  return { rows: filledTo(width, rows), notices };
}

/** A workbook stores no empty cell, where the same sheet as CSV has rows of one width. */
function* filledTo(width: number, rows: SheetRow[]): Generator<SheetRow> {
  for (const { number, cells } of rows)
    yield { number, cells: Array.from({ length: width }, (_, index) => cells[index] ?? '') };
}
