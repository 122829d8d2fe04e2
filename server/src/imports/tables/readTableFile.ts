import { importLimits, type ImportKind } from '@patchbay/shared-api/rules';
import { readSheet } from '../files/readSheet';
import { Findings, type Gathered } from '../Findings';
import { importers } from '../kinds';
import type { Importer, Surroundings } from './Importer';
import { readItems, refuser } from './readItems';
import { readTable } from './readTable';

export type TableKind = Exclude<ImportKind, 'calls' | 'rates'>;

interface Request {
  kind: TableKind;
  columns: string[] | undefined;
  surroundings: Omit<Surroundings, 'isExport'>;
}

interface Read {
  /** The row of each item that has passed the checks that need no database. */
  items: Map<unknown, number>;
  found: Gathered;
}

/** All of a table's import that needs no database. It runs in a worker. */
export async function readTableFile(
  { kind, columns, surroundings }: Request,
  file: AsyncIterable<Buffer>,
): Promise<Read> {
  const importer: Importer<unknown> = importers[kind];
  const findings = new Findings();
  try {
    const mostRows = importLimits[kind].rows;
    const sheet = await readSheet(file, mostRows);
    for (const notice of sheet.notices) findings.note(notice);
    const expected = { fields: importer.fields, mostRows, columns };
    const table = await readTable(sheet, expected, findings);
    const items = readItems(
      importer,
      table,
      { ...surroundings, isExport: table.isExport },
      { findings, refuse: refuser(importer, findings) },
    );
    return { items, found: findings.handOver() };
  } catch (error) {
    findings.failIfUnreadable(error);
    return { items: new Map(), found: findings.handOver() };
  }
}
