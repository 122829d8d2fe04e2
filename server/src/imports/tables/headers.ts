import { isEmail, parseMac } from '@patchbay/shared-api/rules';
import { invalid } from '../../core/http/Problem';
import type { SheetRow } from '../files/readSheet';
import { Unreadable } from '../files/Unreadable';
import type { Field } from './Importer';

type Fields = Record<string, Field>;

const mostTitleRows = 20;
/** A longer cell is neither a field's name nor a number or an address. */
const longestHeader = 300;

/** Text without what differs between two spellings of one name. */
export function plain(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** "Phone #" is "phone number", and a remark in brackets is no part of a name. */
function headerKey(header: string): string {
  if (header.length > longestHeader) return '';
  return plain(
    header.replace(/\((optional|required)\)|\(e\.g\..*\)/gi, '').replace(/#|\b(no|nr|num)\b/gi, 'number'),
  );
}

function namesOf(name: string, { aliases }: Fields[string]): string[] {
  return [name.replaceAll('_', ' '), ...(aliases?.split(',') ?? [])].map(headerKey);
}

/** Finds the row that names the columns, below any title, and returns it with the rows that follow. */
export function splitAtHeader(rows: SheetRow[], fields: Fields): { header: SheetRow; body: SheetRow[] } {
  const known = new Set(Object.entries(fields).flatMap(([name, field]) => namesOf(name, field)));
  const filled = ({ cells }: SheetRow): number => cells.filter(Boolean).length;
  const recognised = ({ cells }: SheetRow): number =>
    cells.filter((cell) => known.has(headerKey(cell))).length;

  const top = rows.slice(0, mostTitleRows);
  const firstData = top.findIndex(
    ({ cells }) => cells.some(looksLikeData) && cells.filter(Boolean).length > 1,
  );
  const above = firstData < 0 ? top : top.slice(0, firstData);
  const widest = Math.max(...above.map(filled));
  const [header] = above
    .filter((row) => filled(row) * 2 >= widest || recognised(row) > 1)
    .filter((row) => !row.cells.some(looksLikeData))
    .sort((a, b) => recognised(b) - recognised(a) || filled(b) - filled(a));
  if (!header)
    throw new Unreadable('The first row must name the columns, as in the template.', top[0]?.number);

  // Files that were joined together repeat their header.
  const [headerText, isOneColumn] = [header.cells.join(), filled(header) === 1];
  const isHeader = (row: SheetRow): boolean =>
    row.cells.join() === headerText || (isOneColumn && recognised(row) === filled(row));
  return { header, body: rows.filter((row) => row.number > header.number && !isHeader(row)) };
}

function looksLikeData(cell: string): boolean {
  if (cell.length > longestHeader) return false;
  return (
    isEmail(cell) || parseMac(cell) !== undefined || /^\+?(\d[\s().-]*){10,}$/.test(cell.replace('(', ''))
  );
}

/** The field of each column, or null. A header that is a field's own name wins over another field's alias. */
export function guessFields(headers: string[], fields: Fields): (string | null)[] {
  const keys = headers.map(headerKey);
  const chosen = headers.map((): string | null => null);
  const place = (field: string, names: string[]): void => {
    if (chosen.includes(field)) return;
    const name = names.find((wanted) => keys.some((key, index) => key === wanted && chosen[index] === null));
    // Twin columns both get the field, which is then refused: neither is the better guess.
    for (const [index, key] of keys.entries()) if (key === name) chosen[index] ??= field;
  };
  for (const [name, field] of Object.entries(fields)) place(name, namesOf(name, field).slice(0, 1));
  for (const [name, field] of Object.entries(fields)) place(name, namesOf(name, field));
  return chosen;
}

export function chosenFields(headers: string[], fields: Fields, columns: string[]): (string | null)[] {
  const unknown = columns.find((name) => name !== '-' && !Object.hasOwn(fields, name));
  if (unknown) throw invalid({ columns: `"${unknown}" is not one of: ${Object.keys(fields).join(', ')}.` });
  return headers.map((_, index) => (columns[index] === '-' ? null : (columns[index] ?? null)));
}
