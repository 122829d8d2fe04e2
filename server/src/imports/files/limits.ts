/** What one row of any sheet may hold. */
export const rowLimits = { columns: 1000, characters: 100_000 };

/** A workbook is read whole, and a small one can unpack to a great deal. */
export const workbookLimits = {
  bytes: 10 * 2 ** 20,
  unpackedBytes: 128 * 2 ** 20,
  /** Rows that hold something, times the columns up to the last that does. */
  cells: 10_000_000,
  /** A text is stored once, however many cells show it. */
  characters: 64 * 2 ** 20,
};
