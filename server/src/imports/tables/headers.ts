import { invalid } from '../../core/http/Problem';
import type { SheetRow } from '../files/readSheet';
import { Unreadable } from '../files/Unreadable';
import { isFigure, isKey } from '../files/values';
import type { Field } from './Importer';

type Fields = Record<string, Field>;

const mostTitleRows = 20;
/** A longer cell is no field's name. */
const longestHeader = 300;

/** Text without what differs between two spellings of one name. */
export function plain(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** "Phone #" is "phone number", but a "no" or a "#" alone is not. A remark in brackets is no part of a name. */
function headerKey(header: string): string {
  if (header.length > longestHeader) return '';
  return plain(
    header
      .replace(/\((optional|required)\)|\(e\.g\..*\)/gi, '')
      .replace(/(?<=\p{L}\P{L}*)(#|\b(no|nr|num)\b)/giu, 'number'),
  );
}

function namesOf(name: string, { aliases }: Fields[string]): string[] {
  return [name.replaceAll('_', ' '), ...(aliases?.split(',') ?? [])].map(headerKey);
}

/** Finds the row that names the columns, below any title, and returns it with the rows that follow. */
export function splitAtHeader(rows: SheetRow[], fields: Fields): { header: SheetRow; body: SheetRow[] } {
  const fieldsByName = new Map(
    Object.entries(fields).flatMap(([name, field]) =>
      namesOf(name, field).map((key) => [key, name] as const),
    ),
  );
  const filled = ({ cells }: SheetRow): number => cells.filter(Boolean).length;
  const recognised = ({ cells }: SheetRow): number =>
    new Set(cells.flatMap((cell) => fieldsByName.get(headerKey(cell)) ?? [])).size;

  const top = rows.slice(0, mostTitleRows);
  const firstData = top.findIndex((row) => row.cells.some(isKey) && filled(row) > 1);
  const above = firstData < 0 ? top : top.slice(0, firstData);
  const widest = Math.max(...above.map(filled));
  const candidates = above.filter(
    (row) => (filled(row) * 2 >= widest || recognised(row) > 1) && !row.cells.some(isKey),
  );
  const hasFigures = ({ cells }: SheetRow): number => Number(cells.some(isFigure));
  // The values below a header may be words that name fields too, such as "Business" or "Mobile".
  const header =
    candidates.find((row) => recognised(row) > 1 && filled(row) === widest && !hasFigures(row)) ??
    candidates.toSorted(
      (a, b) => recognised(b) - hasFigures(b) - (recognised(a) - hasFigures(a)) || filled(b) - filled(a),
    )[0];
  if (!header)
    throw new Unreadable('The first row must name the columns, as in the template.', top[0]?.number);

  // Files that were joined together repeat their header.
  const [headerText, isOneColumn] = [header.cells.join(), filled(header) === 1];
  const isHeader = (row: SheetRow): boolean =>
    row.cells.join() === headerText || (isOneColumn && recognised(row) === filled(row));
  return { header, body: rows.filter((row) => row.number > header.number && !isHeader(row)) };
}

/**
 * The field of each column, or null. A header that is a field's own name wins over another field's alias. Address
 * books write every column that they know, so one that holds something wins over one that is empty.
 */
export function guessFields(headers: string[], body: SheetRow[], fields: Fields): (string | null)[] {
  const keys = headers.map(headerKey);
  const filledKeys = keys.filter((_, index) => body.some(({ cells }) => cells[index]));
  const chosen = headers.map((): string | null => null);
  const place = (field: string, names: string[]): void => {
    if (chosen.includes(field)) return;
    const name = names.find((wanted) => keys.some((key, index) => key === wanted && chosen[index] === null));
    // Twin columns both get the field, which is then refused: neither is the better guess.
    for (const [index, key] of keys.entries()) if (key === name) chosen[index] ??= field;
  };
  const named = Object.entries(fields).map(([field, known]) => ({ field, names: namesOf(field, known) }));
  for (const { field, names } of named) place(field, names.slice(0, 1));
  for (const { field, names } of named)
    place(
      field,
      names.filter((name) => filledKeys.includes(name)),
    );
  for (const { field, names } of named) place(field, names);
  return chosen;
}

export function chosenFields(headers: string[], fields: Fields, columns: string[]): (string | null)[] {
  const unknown = columns.find((name) => name !== '-' && !Object.hasOwn(fields, name));
  if (unknown) throw invalid({ columns: `"${unknown}" is not one of: ${Object.keys(fields).join(', ')}.` });
  return headers.map((_, index) => (columns[index] === '-' ? null : (columns[index] ?? null)));
}
