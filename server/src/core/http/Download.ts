import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import parseRange from 'range-parser';
import { Problem } from './Problem';

/** A file that is too long to hold in memory. `end` is the first byte that is not wanted. */
export interface Ranged {
  length: number;
  read(start: number, end: number): Readable;
}

/** What a handler returns to answer with a file in place of JSON. */
export class Download {
  constructor(
    readonly fileName: string,
    readonly contentType: string,
    /** Unless it is a stream, the caller may ask for a range, which is how a browser seeks in audio. */
    readonly content: Readable | Buffer | Ranged,
    /** `inline` has a browser show it. That is only for types that cannot carry a script. */
    readonly disposition: 'attachment' | 'inline' = 'attachment',
  ) {}
}

export function sendDownload(reply: FastifyReply, download: Download): FastifyReply {
  const { fileName, contentType, content, disposition } = download;
  const body = content instanceof Readable ? content : partAskedFor(reply, content);
  return reply
    .type(contentType)
    .header('content-disposition', `${disposition}; filename="${fileName.replace(/[^\w .()+-]/g, '_')}"`)
    .send(body);
}

function partAskedFor(reply: FastifyReply, content: Buffer | Ranged): Buffer | Readable {
  reply.header('accept-ranges', 'bytes');
  const ranges = parseRange(content.length, reply.request.headers.range ?? '', { combine: true });
  if (ranges === -1) {
    const size = content.length;
    throw new Problem(416, `The file has only ${size} bytes.`, undefined, {
      'content-range': `bytes */${size}`,
    });
  }
  // HTTP lets a server ignore a range that is malformed or in several pieces.
  const [range] = ranges !== -2 && ranges.type === 'bytes' && ranges.length === 1 ? ranges : [];
  const [start, end] = range ? [range.start, range.end + 1] : [0, content.length];
  if (range) reply.status(206).header('content-range', `bytes ${start}-${range.end}/${content.length}`);
  if (Buffer.isBuffer(content)) return content.subarray(start, end);
  reply.header('content-length', end - start);
  return content.read(start, end);
}
