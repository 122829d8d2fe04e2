import type { Readable } from 'node:stream';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Type, type TSchema, type TUnsafe } from 'typebox';
import { invalid, Problem, tooLarge } from './Problem';

/** A file that is read as it arrives, so that it may be larger than memory. */
export class Upload implements AsyncIterable<Buffer> {
  private received = 0;

  constructor(
    private readonly source: Readable,
    /** Undefined when the sender did not say. */
    private readonly size: number | undefined,
    private readonly limit: number,
  ) {
    if (size !== undefined && size > limit) throw tooLarge(limit);
  }

  /** How much has been read, from 0 to 1. */
  get progress(): number {
    return this.size ? this.received / this.size : 0;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Buffer> {
    try {
      // Destroying the request would take the answer's connection with it.
      for await (const chunk of this.source.iterator({ destroyOnReturn: false })) {
        this.received += chunk.length;
        if (this.received > this.limit) throw tooLarge(this.limit);
        yield chunk;
      }
    } catch (error) {
      throw error instanceof Problem ? error : new Problem(400, 'The file did not arrive whole.');
    } finally {
      // A browser reads no answer until it has sent everything.
      this.source.resume();
    }
  }
}

/** Like `bytes`, but the handler gets an `Upload`. */
export function upload(description: string): TUnsafe<Upload> {
  return Type.Unsafe<Upload>({ type: 'string', format: 'binary', description, 'x-streamed': true });
}

export function isUpload(schema: TSchema | undefined): boolean {
  return schema !== undefined && 'x-streamed' in schema;
}

export function acceptUploads(scope: FastifyInstance): void {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser('*', async ({ headers, routeOptions }: FastifyRequest, payload: Readable) => {
    return new Upload(payload, Number(headers['content-length']) || undefined, routeOptions.bodyLimit);
  });
}

export function readUpload(body: unknown): Upload {
  if (body instanceof Upload) return body;
  throw invalid({ file: 'The file is empty.' });
}
