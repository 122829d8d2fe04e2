/** A file that cannot be read any further. */
export class Unreadable extends Error {
  constructor(
    message: string,
    readonly row: number | null = null,
  ) {
    super(message);
  }
}
