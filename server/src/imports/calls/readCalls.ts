import { Problem } from '../../core/http/Problem';
import type { Sheet } from '../files/readSheet';
import { Unreadable } from '../files/Unreadable';
import type { Findings } from '../Findings';
import type { Clock, PastCall } from './CallFormat';
import { recognise, type Recognised } from './formats';
import { zoneClock } from './zoneClock';

export interface CallRow extends PastCall {
  row: number;
}

const mostTitleRows = 10;
/** Keeps a batch of calls small. */
const longestCell = 10_000;
const unknownShape =
  "This is not a row of Asterisk's Master.csv, of FreeSWITCH's default CSV, or of our own export.";

/** The calls of a file, one at a time. Rows that cannot be read are reported and passed over. */
export async function* readCalls(
  sheet: Sheet,
  tz: string | undefined,
  findings: Findings,
): AsyncGenerator<CallRow> {
  let format: Recognised | undefined;
  let row = 0;
  let rowsRead = 0;
  const clock: Clock = tz
    ? zoneClock(tz, () =>
        findings.note('This hour came twice, as summer time ended. The first is taken.', row),
      )
    : () => {
        throw new Unreadable(
          "The file's times have no zone. Name the switch's own with tz, such as America/Chicago.",
        );
      };

  for await (const { number, cells } of sheet.rows) {
    row = number;
    rowsRead += 1;
    if (!format) {
      format = recognise(cells);
      if (format) findings.note(`The file is read as ${format.name}.`);
      else if (rowsRead > mostTitleRows || !isTitleOrHeader(cells)) throw new Unreadable(unknownShape, row);
      if (!format || format.isHeader) continue;
    }
    try {
      if (cells.some(({ length }) => length > longestCell))
        throw new Problem(422, `Has a cell of more than ${longestCell} characters, which no switch writes.`);
      const call = format.read(cells, clock);
      if (call) yield { ...call, row };
      else findings.skip(row, 'A call that had not ended is left out.');
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      const [[column, message] = [null, error.message]] = Object.entries(error.errors ?? {});
      findings.fail({ row, column, message });
      if (findings.isFull) return;
    }
  }
  if (!format) throw new Unreadable(rowsRead === 0 ? 'The file is empty.' : unknownShape, row || null);
}

function isTitleOrHeader(cells: string[]): boolean {
  return cells.filter(Boolean).length <= 3 || !cells.some((cell) => /\d\d/.test(cell));
}

/** Asterisk writes a row for each phone that a call rang, at once or in turn. */
export async function* oneRowACall(
  calls: AsyncIterable<CallRow>,
  findings: Findings,
): AsyncGenerator<CallRow> {
  let kept: CallRow | undefined;
  for await (const call of calls) {
    if (kept && isSameCall(kept, call)) {
      findings.skip(call.row, 'Another part of the call in the row before, with which it is counted.');
      kept = joined(kept, call);
      continue;
    }
    if (kept) yield kept;
    kept = call;
  }
  if (kept) yield kept;
}

function isSameCall(a: PastCall, b: PastCall): boolean {
  return (a.partOf !== undefined && a.partOf === b.partOf) || a.identity.join() === b.identity.join();
}

/** The part with the longest talk speaks for both, from the start of the first. */
function joined(first: CallRow, next: CallRow): CallRow {
  if ((next.talkSeconds ?? -1) <= (first.talkSeconds ?? -1)) return first;
  const { row, identity, start_time } = first;
  const waited = (next.start_time.getTime() - start_time.getTime()) / 1000;
  return { ...next, row, identity, start_time, totalSeconds: waited + next.totalSeconds };
}
