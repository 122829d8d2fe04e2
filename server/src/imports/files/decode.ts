import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { peek, startingWith } from './peek';
import { Unreadable } from './Unreadable';

/** All of the largest table, whose only accent may be in its last row. */
const sampleBytes = 10 * 2 ** 20;

/**
 * The detector's names, and the decoder's, which is the better judge of UTF-16's byte order. A list of names has too
 * few accents to tell other code pages from Windows-1252.
 */
const encodings = new Map([
  ['ascii', 'utf-8'],
  ['utf-8', 'utf-8'],
  ['UTF-8-SIG', 'utf-8'],
  ['UTF-16', 'utf-16'],
  ['utf-16-le', 'utf-16'],
  ['utf-16-be', 'utf-16'],
  ['Windows-1252', 'windows-1252'],
]);

/** Turns a file into text. What cannot be decoded becomes U+FFFD. */
export async function* decode(file: AsyncIterable<Buffer>): AsyncGenerator<string> {
  const { head, rest } = await peek(file, sampleBytes);
  const sample = Buffer.concat(head);
  const { encoding } = chardet.detect(sample, { maxBytes: sampleBytes, includeEncodings: encodings.keys() });
  if (!encoding && sample.includes(0))
    throw new Unreadable('This is not a text file. Save it as CSV or as xlsx.');

  const decoder = iconv.getDecoder(encodings.get(encoding ?? '') ?? 'utf-8');
  for await (const chunk of startingWith(head, rest)) yield decoder.write(chunk);
  yield decoder.end() ?? '';
}
