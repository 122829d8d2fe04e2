import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { Unreadable } from './Unreadable';

const longestLine = 2 ** 20;
/** Without a byte order mark, UTF-16 shows in the empty half of each Latin letter. */
const utf16Start = /^(fffe|feff|((?!00)..00){2}|(00(?!00)..){2})/;

/** Turns a file into text. `head` is its first bytes. What cannot be decoded becomes U+FFFD. */
export function decode(head: Buffer, chunks: AsyncIterable<Buffer>): AsyncIterable<string> {
  const start = head.toString('hex', 0, 4);
  if (start.startsWith('efbbbf')) return decodeAs('utf-8', chunks);
  if (utf16Start.test(start)) return decodeAs('utf-16', chunks);
  if (head.includes(0)) throw new Unreadable('This is not a text file. Save it as CSV or as xlsx.');
  return decodeByLine(chunks);
}

/** The library takes off a byte order mark, and finds the order of UTF-16 with or without one. */
async function* decodeAs(
  encoding: 'utf-8' | 'utf-16',
  chunks: AsyncIterable<Buffer>,
): AsyncGenerator<string> {
  const decoder = iconv.getDecoder(encoding);
  for await (const chunk of chunks) yield decoder.write(chunk);
  yield decoder.end() ?? '';
}

/** A switch writes each caller's name as it came, so one file can hold both UTF-8 and Windows-1252. */
async function* decodeByLine(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let unfinished: Buffer = Buffer.alloc(0);
  for await (const chunk of chunks) {
    const bytes = Buffer.concat([unfinished, chunk]);
    const end = Math.max(bytes.lastIndexOf('\n'), bytes.lastIndexOf('\r')) + 1;
    unfinished = bytes.subarray(end);
    if (unfinished.length > longestLine) throw new Unreadable('A line of this file is too long to be a row.');
    yield decodeLines(bytes.subarray(0, end));
  }
  yield decodeLines(unfinished);
}

function decodeLines(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return bytes.toString('latin1').replace(/[^\r\n]+/g, (line) => {
    const own = Buffer.from(line, 'latin1');
    return isUtf8(own) ? own.toString() : iconv.decode(own, 'windows-1252');
  });
}
