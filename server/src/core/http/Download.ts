import type { Readable } from 'node:stream';

/** What a handler returns to answer with a file in place of JSON. */
export class Download {
  constructor(
    readonly fileName: string,
    readonly contentType: string,
    readonly content: Readable,
  ) {}
}
