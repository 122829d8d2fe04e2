import { spareRows, tooManyRows } from '../files/limits';
import type { Sheet, SheetRow } from '../files/readSheet';
import { Unreadable } from '../files/Unreadable';
import type { Findings } from '../Findings';
import { chosenFields, guessFields, splitAtHeader } from './headers';
import type { Field } from './Importer';

export interface Table {
  rows: { number: number; texts: Record<string, string | undefined>; fault?: string }[];
  isExport: boolean;
}

interface Expected {
  fields: Record<string, Field>;
  mostRows: number;
  /** The sender's own choice of a field for each column. */
  columns: string[] | undefined;
}

/** Sorts a sheet's cells into fields. If its columns do not fit, it reports why and gives no rows. */
export async function readTable(sheet: Sheet, expected: Expected, findings: Findings): Promise<Table> {
  const { fields, mostRows, columns } = expected;
  const all: SheetRow[] = [];
  for await (const row of sheet.rows) if (all.push(row) > mostRows + spareRows) throw tooManyRows(mostRows);
  if (all.length === 0) throw new Unreadable('The file is empty.');

  const { header, body } = splitAtHeader(all, fields);
  if (body.length > mostRows) throw tooManyRows(mostRows);
  const headers = header.cells;
  const chosen = columns ? chosenFields(headers, fields, columns) : guessFields(headers, body, fields);
  findings.columns = headers.map((text, index) => ({ header: text, field: chosen[index] ?? null }));
  checkColumns(header, chosen, fields, findings);
  if (body.length === 0) throw new Unreadable('The file has no rows below its header.', header.number);

  const unused = headers.flatMap((text, index) =>
    !chosen[index] && body.some(({ cells }) => cells[index]) ? [text || `column ${index + 1}`] : [],
  );
  if (unused.length > 0) findings.note(`These columns are not imported: ${unused.join(', ')}.`);

  // Every row may end in a spare delimiter. When only some do, it came from inside a value.
  const width = Math.max(headers.length, Math.min(...body.map(({ cells }) => cells.length)));
  return {
    rows: (findings.hasErrors ? [] : body).map(({ number, cells }) => ({
      number,
      texts: Object.fromEntries(chosen.flatMap((field, index) => (field ? [[field, cells[index]]] : []))),
      fault:
        cells.length > width || cells.slice(headers.length).some(Boolean)
          ? 'Has more cells than the header. Put a value that holds the delimiter in quotation marks.'
          : undefined,
    })),
    isExport: isOwnExport(headers),
  };
}

/** Any product's dump has the first three. Each of the others is in one of our lists. */
function isOwnExport(headers: string[]): boolean {
  const has = (name: string): boolean => headers.includes(name);
  return (
    ['id', 'created_at', 'updated_at'].every(has) &&
    ['number_display', 'portal_access', 'amount_per_unit'].some(has)
  );
}

function checkColumns(
  { number: row, cells: headers }: SheetRow,
  chosen: (string | null)[],
  fields: Expected['fields'],
  findings: Findings,
): void {
  for (const [name, { required }] of Object.entries(fields)) {
    const [first, last] = [chosen.indexOf(name), chosen.lastIndexOf(name)];
    if (required && first < 0)
      findings.fail({
        row,
        column: name,
        message: `No column holds ${name}. Add one, or choose one for it.`,
      });
    if (first !== last) {
      const message = `Columns ${first + 1} and ${last + 1} both hold ${name}. Leave one of them out.`;
      findings.fail({ row, column: headers[last] ?? name, message });
    }
  }
}
