import { invalid, Problem } from '../../core/http/Problem';
import type { Findings } from '../Findings';
import { Cells } from './Cells';
import type { Claim, Importer, Surroundings } from './Importer';
import type { Table } from './readTable';

export type Refuse = (row: number, problem: Problem) => void;

/** Reports each fault of a refusal under the header of the column that holds its field. */
export function refuser({ renamed }: Pick<Importer<unknown>, 'renamed'>, findings: Findings): Refuse {
  return (row, { errors, message }) => {
    if (!errors) findings.fail({ row, column: null, message });
    for (const [name, text] of Object.entries(errors ?? {})) {
      const field = renamed?.[name] ?? name;
      const column = findings.columns.find((known) => known.field === field)?.header ?? field;
      findings.fail({ row, column, message: text });
    }
  };
}

/** Makes all the checks that need no database, and returns the row of each item that has passed them. */
export function readItems<Item>(
  importer: Importer<Item>,
  { rows }: Table,
  surroundings: Surroundings,
  { findings, refuse }: { findings: Findings; refuse: Refuse },
): Map<Item, number> {
  const read = importer.reader(surroundings);
  const stake = claimsKeeper();
  const items = new Map<Item, number>();
  const seen = new Set<string>();
  const shown = (values: ReturnType<typeof importer.describe>) => (): Record<string, string> =>
    Object.fromEntries(
      Object.entries(values).flatMap(([field, value]) =>
        (value ?? '') === '' || importer.fields[field]?.secret ? [] : [[field, String(value)]],
      ),
    );

  for (const { number, texts, fault } of rows) {
    if (findings.isFull) break;
    try {
      if (fault) throw new Problem(422, fault);
      const cells = new Cells(texts);
      const item = read(cells);
      cells.settle();
      findings.show(number, shown(item === undefined ? texts : importer.describe(item)));
      const fingerprint = JSON.stringify(item);
      if (item === undefined) findings.skip(number, cells.notices.join(' '));
      else if (seen.has(fingerprint)) findings.skip(number, 'The same as an earlier row, so it is left out.');
      else {
        stake(number, importer.claims(item));
        seen.add(fingerprint);
        items.set(item, number);
        for (const notice of cells.notices) findings.note(notice, number);
      }
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      // Cells that have slipped might put a password under another field.
      findings.show(number, shown(fault ? {} : texts));
      refuse(number, error);
    }
  }
  return items;
}

function claimsKeeper(): (row: number, claims: Claim[]) => void {
  const first = new Map<string, { row: number; value: string | undefined }>();
  return (row, claims) => {
    for (const { field, key, value } of claims) {
      const earlier = first.get(`${field} ${key}`);
      if (!earlier) first.set(`${field} ${key}`, { row, value });
      else if (value === undefined) throw invalid({ [field]: `Row ${earlier.row} has this already.` });
      else if (value !== earlier.value) throw invalid({ [field]: `Contradicts row ${earlier.row}.` });
    }
  };
}
