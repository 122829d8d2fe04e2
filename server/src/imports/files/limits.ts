import { Problem } from '../../core/http/Problem';

/** What one row of any sheet may hold. */
export const rowLimits = { columns: 1000, characters: 100_000 };

/** A workbook is read whole, and a small one can unpack to a great deal. */
export const workbookLimits = {
  bytes: 10 * 2 ** 20,
  unpackedBytes: 64 * 2 ** 20,
  /** Rows that hold something, times the columns up to the last that does. */
  cells: 10_000_000,
  /** A text is stored once, however many cells show it. */
  characters: 64 * 2 ** 20,
};

/** Room for a title and a header. */
export const spareRows = 20;

export function tooManyRows(mostRows: number): Problem {
  return new Problem(413, `A file of this kind may have ${mostRows} rows at most. Split it.`);
}
