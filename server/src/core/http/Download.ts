import type { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import parseRange from 'range-parser';
import { Problem } from './Problem';

/** What a handler returns to answer with a file in place of JSON. */
export class Download {
  constructor(
    readonly fileName: string,
    readonly contentType: string,
    /** Of a `Buffer` the caller may ask for a range, which is how a browser seeks in audio. */
    readonly content: Readable | Buffer,
    /** `inline` has a browser show it. That is only for types that cannot carry a script. */
    readonly disposition: 'attachment' | 'inline' = 'attachment',
  ) {}
}

export function sendDownload(reply: FastifyReply, download: Download): FastifyReply {
  const { fileName, contentType, content, disposition } = download;
  const body = Buffer.isBuffer(content) ? partAskedFor(reply, content) : content;
  return reply
    .type(contentType)
    .header('content-disposition', `${disposition}; filename="${fileName.replace(/[^\w .()+-]/g, '_')}"`)
    .send(body);
}

function partAskedFor(reply: FastifyReply, content: Buffer): Buffer {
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
  if (!range) return content;
  reply.status(206).header('content-range', `bytes ${range.start}-${range.end}/${content.length}`);
  return content.subarray(range.start, range.end + 1);
}
