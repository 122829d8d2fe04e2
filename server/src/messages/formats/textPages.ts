import { invalid } from '../../core/http/Problem';
import { mostPages, tooManyPages } from './limits';

/** What fits a letter page inside its margins, in 10-point Courier. */
export const page = { columns: 84, lines: 60 };

/** What the fonts that every PDF reader has can show: Windows-1252. */
const unprintable = /[^\n -~\xa0-\xff€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]/u;

/** Breaks a text into pages of lines, or refuses it. Every letter is as wide as any other, so none is measured. */
export function textPages(source: string): string[][] {
  const text = source
    .normalize()
    .replace(/[\ufeff\xad]/g, '')
    .replace(/\r\n?|\f/g, '\n')
    .replaceAll('\t', '    ')
    .trimEnd();
  const [odd] = unprintable.exec(text) ?? [];
  if (odd) throw invalid({ file: `Text with "${odd}" in it cannot be typeset. Send it as a PDF.` });

  const pages: string[][] = [];
  let lines: string[] = [];
  for (const line of linesOf(text)) {
    if (lines.length === page.lines) lines = [];
    if (lines.length === 0 && pages.push(lines) > mostPages) throw tooManyPages();
    lines.push(line);
  }
  return pages;
}

/** A line ends at its line break, or else at its last space, or else where it is full. */
function* linesOf(text: string): Generator<string> {
  for (let start = 0; start < text.length;) {
    const room = text.slice(start, start + page.columns + 1);
    const lastSpace = room.length > page.columns ? room.lastIndexOf(' ') : -1;
    const gap = room.includes('\n') ? room.indexOf('\n') : lastSpace || -1;
    yield room.slice(0, gap < 0 ? page.columns : gap);
    start += gap < 0 ? page.columns : gap + 1;
  }
}
