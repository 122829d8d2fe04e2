import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import type { Files } from './checkFiles';

export const encodings = ['br', 'gzip', 'identity'] as const;

export interface EncodedFile {
  file: string;
  encoding: (typeof encodings)[number];
  content: Buffer;
}

/** Each file in each encoding. It takes a while, so do it before a transaction. */
export async function compress(files: Files): Promise<EncodedFile[]> {
  const encoded: EncodedFile[] = [];
  for (const [file, content] of files) {
    encoded.push(
      { file, encoding: 'identity', content },
      { file, encoding: 'br', content: await promisify(brotliCompress)(content) },
      { file, encoding: 'gzip', content: await promisify(gzip)(content, { level: 9 }) },
    );
  }
  return encoded;
}
