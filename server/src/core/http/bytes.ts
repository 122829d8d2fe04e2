import type { FastifyInstance } from 'fastify';
import { Type, type TSchema, type TUnsafe } from 'typebox';
import { invalid } from './Problem';

/**
 * In place of a JSON schema, declares a body or a response that is a file. The handler gets such a body as a
 * `Buffer`, and must judge it by its content; it gives such a response as a `Download`.
 */
export function bytes(description: string): TUnsafe<Buffer> {
  return Type.Unsafe<Buffer>({ type: 'string', format: 'binary', description });
}

export function isBytes(schema: TSchema | undefined): boolean {
  return schema !== undefined && 'format' in schema && schema.format === 'binary';
}

/** The type that a sender names proves nothing, so every type is taken. */
export function acceptByteBodies(scope: FastifyInstance): void {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));
}

export function readBytes(body: unknown): Buffer {
  if (Buffer.isBuffer(body) && body.length > 0) return body;
  throw invalid({ file: 'The file is empty.' });
}
