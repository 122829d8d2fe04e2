import { rowLimits } from './limits';

/** A file that cannot be read any further. */
export class Unreadable extends Error {
  constructor(
    message: string,
    readonly row: number | null = null,
  ) {
    super(message);
  }
}

export function tooWide(column: number, row: number): Unreadable {
  const message = `Has a value in column ${column}, and a sheet may have ${rowLimits.columns} columns. Clear that cell.`;
  return new Unreadable(message, row);
}
