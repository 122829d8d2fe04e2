import { invalid, type Problem } from '../../core/http/Problem';

export const mostPages = 500;
/** A legal page, scanned at 600 dots an inch, has 43 million. */
export const mostDots = 50_000_000;
/** Enough for the most pages, scanned at 300 dots an inch. */
export const mostDotsInAll = 5_500_000_000;
/** A phone's photograph, saved as a PDF at a dot to the point, measures up to 112 inches. */
export const longestPageInches = 120;
export const mostUnpackedWordBytes = 256 * 2 ** 20;

export function tooManyPages(): Problem {
  return invalid({ file: `A fax may have ${mostPages} pages at most, and this has more. Send it in parts.` });
}
