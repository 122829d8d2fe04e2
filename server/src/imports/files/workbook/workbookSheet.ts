import { OfficeFile } from '../../../core/files/OfficeFile';
import { Problem } from '../../../core/http/Problem';
import { workbookLimits } from '../limits';
import { peek } from '../peek';
import type { Sheet, SheetRow } from '../readSheet';
import { Unreadable } from '../Unreadable';
import { readParts } from './parts';
import { hasContent, readRows, tooLargeToOpen } from './sheetRows';

/** Reads the first sheet of an xlsx file that has anything on it. */
export async function workbookSheet(chunks: AsyncIterable<Buffer>, mostRows: number): Promise<Sheet> {
  const bytes = Buffer.concat((await peek(chunks, workbookLimits.bytes + 1)).head);
  if (bytes.length > workbookLimits.bytes) throw tooLargeToOpen();
  try {
    const file = await OfficeFile.open(bytes);
    if (file.unpackedBytes > workbookLimits.unpackedBytes) throw tooLargeToOpen();
    return await firstSheet(file, mostRows);
  } catch (error) {
    if (error instanceof Problem || error instanceof Unreadable) throw error;
    throw new Unreadable('This file is damaged, or is not an xlsx workbook. Save it as CSV or as xlsx.');
  }
}

async function firstSheet(file: OfficeFile, mostRows: number): Promise<Sheet> {
  const { sheets, ...shared } = await readParts(file);
  for (const [index, { name, path }] of sheets.entries()) {
    const { rows, width } = await readRows(file, path, shared, mostRows);
    if (rows.length === 0) continue;
    const others = sheets.slice(index + 1).map((other) => other.path);
    const notices = (await hasContent(file, others))
      ? [`Of this workbook, only the sheet "${name}" is read.`]
      : [];
    return { rows: filledTo(width, rows), notices };
  }
  return { rows: [], notices: [] };
}

/** A workbook stores no empty cell, where the same sheet as CSV has rows of one width. */
function* filledTo(width: number, rows: SheetRow[]): Generator<SheetRow> {
  for (const { number, cells } of rows)
    yield { number, cells: Array.from({ length: width }, (_, index) => cells[index] ?? '') };
}
