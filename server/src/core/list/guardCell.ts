/** What a spreadsheet would run as a formula, also in the full-width signs that some take for these. */
const formula = /^[=+\-@\t\r＝＋－＠]/;
/** What it would turn into a number that reads differently: 02134, twelve digits or more, and 001565E10001. */
const spoiledAsNumber = /^(0\d+|\d{12,}|\d+e\d+)$/i;

function needsGuard(text: string): boolean {
  // Text that only looks guarded gets a guard too, so that taking one off always gives the original.
  const bare = text.replace(/^'+/, '');
  return formula.test(bare) || spoiledAsNumber.test(bare) || /^'+\d+$/.test(text);
}

/** Puts an apostrophe before text that a spreadsheet would not leave as it is. */
export function guardCell(text: string): string {
  return needsGuard(text) ? `'${text}` : text;
}

/** Also takes off the apostrophe with which people type any digits as text. */
export function unguardCell(cell: string): string {
  return cell.startsWith("'") && needsGuard(cell) ? cell.slice(1) : cell;
}
