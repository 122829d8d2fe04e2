import { Readable } from 'node:stream';
import { parse, type CsvError, type Options } from 'csv-parse';
import { parse as parseSample } from 'csv-parse/sync';
import { rowLimits } from './limits';
import { refuseOtherText } from './otherKinds';
import { peek, startingWith } from './peek';
import type { SheetRow } from './readSheet';
import { swallowedRows } from './swallowedRows';
import { Unreadable } from './Unreadable';

const sampleLength = 32_000;
const unclosedQuote = 'A quotation mark opens a cell here, and is never closed.';
const tooLong = `A row may have ${rowLimits.characters} characters at most. A quotation mark here may be one that is never closed.`;

const options = {
  record_delimiter: ['\r\r\n', '\r\n', '\n', '\r'],
  relax_column_count: true,
  // FreeSWITCH does not escape the quotation marks in a name, and nor do people.
  relax_quotes: true,
  ltrim: true,
  max_record_size: rowLimits.characters,
  // A failed stream would drop the rows that it has read, and with them the number of the row at fault.
  skip_records_with_error: true,
} satisfies Options;

/** Reads CSV and TSV. A cell with line breaks stays in one row, as it does in a spreadsheet. */
export async function* delimitedRows(text: AsyncIterable<string>): AsyncGenerator<SheetRow> {
  const { head, rest } = await peek(text, sampleLength);
  const start = head.join('');
  refuseOtherText(start);
  // Excel obeys this line and does not show it, so it is not counted.
  const [hint = '', declared] = /^"?sep=(.)"?[,;\t ]*(?:\r\n|\n|\r)/i.exec(start) ?? [];
  const body = start.slice(hint.length);

  const delimiter = declared ?? delimiterOf(body.slice(0, sampleLength));
  const parser = parse({ ...options, delimiter });
  let brokenRow = Infinity;
  let fault = unclosedQuote;
  const source = Readable.from(startingWith([body], rest), { highWaterMark: 1 });
  source.on('error', (error) => parser.destroy(error)).pipe(parser);
  parser.once('skip', ({ code }: CsvError) => {
    brokenRow = parser.info.records + 1;
    if (code === 'CSV_MAX_RECORD_SIZE') fault = tooLong;
    // Nothing after the row at fault is used.
    source.unpipe(parser);
    parser.end();
  });

  try {
    let [number, width] = [0, 0];
    for await (const cells of parser as AsyncIterable<string[]>) {
      number += 1;
      if (number >= brokenRow) break;
      const swallowed = swallowedRows(cells, delimiter, width);
      if (swallowed > 0) throw runsOn(number, number + swallowed);
      if (cells.some(Boolean)) width = cells.length;
      yield { number, cells };
    }
    if (brokenRow < Infinity) throw new Unreadable(fault, brokenRow);
  } finally {
    source.destroy();
  }
}

function runsOn(first: number, last: number): Unreadable {
  const message = `A quotation mark opens a cell in row ${first} and is never closed there, so the cell runs on to the mark in row ${last}. Close or remove the first.`;
  return new Unreadable(message, first);
}

/** The delimiter that cuts the most cells from rows of one width. */
function delimiterOf(sample: string): string {
  const scored = [',', ';', '\t'].map((delimiter) => {
    const cutsByWidth = new Map<number, number>();
    for (const { length } of parseSample(sample, { ...options, delimiter, to: 50 }))
      cutsByWidth.set(length, (cutsByWidth.get(length) ?? 0) + length - 1);
    return { delimiter, score: Math.max(0, ...cutsByWidth.values()) };
  });
  return scored.reduce((best, other) => (other.score > best.score ? other : best)).delimiter;
}
