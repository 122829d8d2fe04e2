import { strFromU8, unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import { Problem } from '../../core/http/Problem';
import { peek } from './peek';
import type { Sheet } from './readSheet';
import { Unreadable } from './Unreadable';

// A workbook is read whole, and a small one can unpack to a great deal.
const mostBytes = 10 * 2 ** 20;
const mostUnpackedBytes = 64 * 2 ** 20;
const tooLarge = 'This workbook is too large to open. Save its sheet as CSV.';

/** Reads the first sheet of an xlsx file that has anything on it. */
export async function workbookSheet(chunks: AsyncIterable<Buffer>): Promise<Sheet> {
  const file = Buffer.concat((await peek(chunks, mostBytes + 1)).head);
  if (file.length > mostBytes) throw new Problem(413, tooLarge);
  try {
    const styles = stylesOf(file);
    const [first, ...others] = (await readWorkbook(file)).filter(({ data }) => data.length > 0);
    return {
      rows: (first?.data ?? []).map((cells, index) => ({ number: index + 1, cells: cells.map(textOf) })),
      notices:
        first && others.length > 0 ? [`Of this workbook, only the sheet "${first.sheet}" is read.`] : [],
      hidesPercentSigns: /<xf [^>]*numFmtId="(9|10)"|formatCode="[^"]*%/.test(styles),
    };
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Unreadable('This file is damaged, or is not an xlsx workbook. Save it as CSV or as xlsx.');
  }
}

function stylesOf(file: Buffer): string {
  let unpackedBytes = 0;
  const { 'xl/styles.xml': styles } = unzipSync(file, {
    filter({ name, originalSize }) {
      unpackedBytes += originalSize;
      if (unpackedBytes > mostUnpackedBytes) throw new Problem(413, tooLarge);
      return name === 'xl/styles.xml';
    },
  });
  return styles ? strFromU8(styles) : '';
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) {
    // A workbook's times have no zone, and are fractions of a day that fall just beside their second.
    const second = new Date(Math.round(cell.getTime() / 1000) * 1000);
    return second.toISOString().slice(0, 19).replace('T', ' ');
  }
  // Beyond 15 digits lies only the error of binary fractions, which Excel does not show.
  return typeof cell === 'number' ? String(Number(cell.toPrecision(15))) : String(cell ?? '');
}
