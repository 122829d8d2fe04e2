import type { CallResult } from '@patchbay/shared-api/rules';
import { invalid, Problem } from '../../core/http/Problem';
import { spreadsheetError } from '../tables/Cells';
import { digitsAsTyped } from '../tables/readings';

/** What one row of a call file says. */
export interface PastCall {
  /** The cells that tell this call from every other, and that stay the same when the file is saved again. */
  identity: string[];
  /** The same for all the rows of one call, if they may begin at different times. */
  partOf?: string;
  from: string;
  from_name: string;
  to: string;
  start_time: Date;
  /** From the start to the end. */
  totalSeconds: number;
  /** From the answer to the end. Null if nobody answered. */
  talkSeconds: number | null;
  result: CallResult;
  cause: string;
  codec?: string;
  is_fax?: boolean;
  /** Our own export has a row for each party, with that party's number and the id that the call had. */
  exported?: { side: 'caller' | 'callee'; number: string; switch_call_id: string; forwarded_to: string };
}

/** Reads a time without a zone. Its `stamp` is the same however it is written. `column` is for its refusal. */
export type Clock = (text: string, column: string) => { stamp: string; instant: Date };

/** Reads one row, or throws a `Problem` that names the column. It gives nothing for a call that has not ended. */
export type CallFormat = (cells: string[], clock: Clock) => PastCall | undefined;

export function seconds(text: string, column: string): number {
  const figures = text.replace(/(?<=^\d{1,3})[,\s](?=\d{3}$)/, '');
  if (/^\d{1,7}(\.0+|\.\d{4,6})?$/.test(figures)) return Math.round(Number(figures));
  throw invalid({ [column]: `"${text}" is not a number of seconds.` });
}

/** A number, or whatever else the switch wrote for a party, such as an extension or `anonymous`. */
export function party(text: string, column: string): string {
  if (/^\d{0,40}$/.test(text)) return text;
  if (spreadsheetError.test(text))
    throw invalid({ [column]: `Holds the spreadsheet error ${text} in place of a number.` });
  try {
    return digitsAsTyped(text)
      .replace(/^\d{1,3}([. ]\d{3})+$/, (grouped) => grouped.replace(/\D/g, ''))
      .slice(0, 80);
  } catch {
    throw invalid({
      [column]: `A spreadsheet has shortened this to ${text}. Import the file as the switch wrote it.`,
    });
  }
}

/** As against an extension, a code or a word. */
export function isFullNumber(party: string): boolean {
  return /^\+?\d{7,}$/.test(party);
}

export function wrongWidth({ length }: string[], least: number): Problem {
  return new Problem(422, `Has ${length} cells, and needs ${least} or more. The file may have been cut off.`);
}
