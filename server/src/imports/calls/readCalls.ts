import type { DateOrder } from '@patchbay/shared-api/rules';
import { Problem } from '../../core/http/Problem';
import type { Sheet } from '../files/readSheet';
import { Unreadable } from '../files/Unreadable';
import type { Findings } from '../Findings';
import type { Clock, PastCall } from './CallFormat';
import { recognise, type Recognised } from './formats';
import { asSwitchWrites } from './writtenTime';
import { zoneClock } from './zoneClock';

export interface CallRow extends PastCall {
  row: number;
}

/** What the sender says of the file's times. */
export interface Times {
  tz: string | undefined;
  dates?: DateOrder;
}

const mostTitleRows = 10;
/** Keeps a batch of calls small. */
const longestCell = 10_000;
/** For a switch whose clock or zone is a little off. */
const clockSlackMs = 24 * 3_600_000;
const unknownShape =
  "This is not a row of Asterisk's Master.csv, of FreePBX's call report, of FreeSWITCH's default CSV, or of our own export.";

/** The calls of a file, one at a time. Rows that cannot be read are reported and passed over. */
export async function* readCalls(
  sheet: Sheet,
  { tz, dates }: Times,
  findings: Findings,
): AsyncGenerator<CallRow> {
  let format: Recognised | undefined;
  let row = 0;
  let rowsRead = 0;
  let headerRow = 0;
  const instantOf =
    tz &&
    zoneClock(tz, () =>
      findings.note('This hour came twice, as summer time ended. The first is taken.', row),
    );
  const clock: Clock = (text, column) => {
    if (!instantOf)
      throw new Unreadable(
        "The file's times have no zone. Name the switch's own with tz, such as America/Chicago.",
      );
    const written = asSwitchWrites(text, dates, column);
    return { stamp: written.replace(/\D/g, ''), instant: instantOf(written, column) };
  };

  for await (const { number, cells } of sheet.rows) {
    row = number;
    rowsRead += 1;
    if (!format) {
      format = recognise(cells);
      if (format) findings.note(`The file is read as ${format.name}.`);
      else if (rowsRead > mostTitleRows || !isTitleOrHeader(cells)) throw new Unreadable(unknownShape, row);
      if (format?.isHeader) headerRow = row;
      if (!format || format.isHeader) continue;
    }
    try {
      if (cells.some(({ length }) => length > longestCell))
        throw new Problem(422, `Has a cell of more than ${longestCell} characters, which no switch writes.`);
      const call = format.read(cells, clock);
      if (call && call.start_time.getTime() > Date.now() + clockSlackMs)
        throw new Problem(422, 'Its date is in the future. Check it, and the order of dates.');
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
  if (row === headerRow) throw new Unreadable('The file has no rows below its header.', row);
}

function isTitleOrHeader(cells: string[]): boolean {
  return cells.filter(Boolean).length <= 3 || !cells.some((cell) => /\d\d/.test(cell));
}
