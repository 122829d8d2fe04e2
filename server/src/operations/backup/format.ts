// A backup is gzip around lines of JSON: a header, then each table's name followed by its rows, then an ending.
// Values are in PostgreSQL's text form, which every version of it reads back.
import { pipeline, type Readable } from 'node:stream';
import { createGunzip, createGzip } from 'node:zlib';
import { Type, type Static } from 'typebox';
import { matcher } from '../../core/http/validation';
import { object } from '../../core/schema';
import { errorCode, errorMessage, StartError } from '../../core/StartError';

export const formatVersion = 1;

const Header = object({
  patchbay_backup: Type.Literal(formatVersion),
  created_at: Type.String(),
  migrations: Type.Array(object({ name: Type.String(), checksum: Type.String() })),
  /** The last value of each sequence that has been used. */
  sequences: Type.Record(Type.String(), Type.String()),
});
const TableStart = object({ table: Type.String(), columns: Type.Array(Type.String()) });
const Ending = object({ rows: Type.Integer() });

export type Header = Static<typeof Header>;
export type TableStart = Static<typeof TableStart>;
export type Ending = Static<typeof Ending>;

/** A row is a JSON array. It stays as text, since only the database needs to read it. */
export type Entry = TableStart | string;

export interface Backup {
  header: Header;
  /** Throws, in place of ending, unless the file is whole. */
  entries: AsyncIterable<Entry>;
}

export interface Summary {
  createdAt: string;
  rows: number;
}

const isHeader = matcher<Header>(Header);
const isTableStart = matcher<TableStart>(TableStart);
const isEnding = matcher<Ending>(Ending);

export function pack(text: Readable): Readable {
  // A failure destroys the last stream too, which is how the reader learns of it.
  return pipeline(text, createGzip(), () => undefined);
}

export async function unpack(file: Readable): Promise<Backup> {
  const lines = linesOf(file);
  const first = parsed((await lines.next()).value);
  if (isHeader(first)) return { header: first, entries: entriesOf(lines) };

  await lines.return(undefined);
  const { patchbay_backup: version }: { patchbay_backup?: unknown } = Object(first);
  throw typeof version === 'number' && version > formatVersion ? tooNew(`format ${version}`) : notABackup();
}

/** Reads a backup to its end, and throws unless it is whole. */
export async function verifyBackup(file: Readable): Promise<Summary> {
  const { header, entries } = await unpack(file);
  let rows = 0;
  for await (const entry of entries) if (typeof entry === 'string') rows++;
  return { createdAt: header.created_at, rows };
}

export function tooNew(sign: string): StartError {
  return new StartError(`The backup was made by a newer Patchbay (${sign}). Restore it with that version.`);
}

export function damaged(how: string): StartError {
  return new StartError(`The backup is damaged: ${how}.`);
}

function notABackup(): StartError {
  return new StartError('This is not a Patchbay backup.');
}

async function* entriesOf(lines: AsyncIterable<string>): AsyncGenerator<Entry> {
  let rows = 0;
  let ending: Ending | undefined;
  // Read past the ending, because gzip's checksum comes after it.
  for await (const line of lines) {
    if (ending) throw damaged('it goes on after its ending');
    if (line.startsWith('[')) {
      rows++;
      yield line;
      continue;
    }
    const entry = parsed(line);
    if (isEnding(entry)) ending = entry;
    else if (isTableStart(entry)) yield entry;
    else throw damaged(`what follows row ${rows} cannot be read`);
  }
  if (!ending) throw damaged('it has been cut short');
  if (ending.rows !== rows) throw damaged(`it holds ${rows} rows, and should hold ${ending.rows}`);
}

async function* linesOf(file: Readable): AsyncGenerator<string, undefined> {
  let unfinished = '';
  let hasBegun = false;
  try {
    for await (const chunk of pipeline(file, createGunzip(), () => undefined).setEncoding('utf8')) {
      hasBegun = true;
      const lines = String(chunk).split('\n');
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() ?? '';
      yield* lines;
    }
  } catch (error) {
    const code = errorCode(error);
    if (!code?.startsWith('Z_')) throw error;
    if (!hasBegun) throw notABackup();
    throw damaged(code === 'Z_BUF_ERROR' ? 'it has been cut short' : errorMessage(error));
  }
}

function parsed(line = ''): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
