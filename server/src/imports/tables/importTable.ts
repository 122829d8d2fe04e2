import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { Problem } from '../../core/http/Problem';
import { readSettings } from '../../identity/partner/settings';
import type { Sheet } from '../files/readSheet';
import type { Findings } from '../Findings';
import type { Run } from '../Run';
import type { Importer, Vaults } from './Importer';
import { readItems, type Refuse } from './readItems';
import { readTable } from './readTable';

interface TableJob {
  sheet: Sheet;
  run: Run;
  findings: Findings;
  mostRows: number;
  columns: string[] | undefined;
  vaults: Vaults;
}

/** Reads every row, rehearses the writing batch by batch, and only then writes it all in one transaction. */
export async function importTable<Item>(importer: Importer<Item>, job: TableJob): Promise<void> {
  const { sheet, run, findings, vaults } = job;
  const table = await readTable(sheet, { ...job, fields: importer.fields }, findings);
  const refuse: Refuse = (row, { errors, message }) => {
    if (!errors) findings.fail({ row, column: null, message });
    for (const [name, text] of Object.entries(errors ?? {})) {
      const field = importer.renamed?.[name] ?? name;
      findings.fail({ row, column: table.headerOf(field) ?? field, message: text });
    }
  };
  const surroundings = await run.step(0, async (tx) => ({
    settings: await readSettings(tx),
    models: await tx.selectFrom('device_models').selectAll().execute(),
    isExport: table.isExport,
    hidesPercentSigns: sheet.hidesPercentSigns,
  }));
  const rows = readItems(importer, table, surroundings, { findings, refuse });
  const rowOf = (item: Item): number => rows.get(item) ?? 0;
  const fresh: Item[] = [];

  /** A batch that is refused is halved until the rows at fault stand alone. */
  async function rehearse(batch: Item[], progress: number): Promise<void> {
    if (findings.isFull) return;
    const notices: [Item, string][] = [];
    const outcome = await run.step(progress, (tx) =>
      undone(tx, () => importer.write(tx, batch, { ...vaults, note: (...notice) => notices.push(notice) })),
    );
    if (outcome instanceof Problem) {
      if (batch.length === 1) return batch.forEach((item) => refuse(rowOf(item), outcome));
      for (const half of inBatches(batch, Math.ceil(batch.length / 2))) await rehearse(half, progress);
      return;
    }
    const written = new Set(outcome);
    fresh.push(...batch.filter((item) => written.has(item)));
    for (const item of batch) if (!written.has(item)) findings.mark(rowOf(item), 'existing');
    for (const [item, notice] of notices) findings.note(notice, rowOf(item));
    findings.counts.created += written.size;
    findings.counts.existing += batch.length - written.size;
  }

  const batches = inBatches([...rows.keys()], importer.batchSize);
  for (const [index, batch] of batches.entries()) await rehearse(batch, index / batches.length);
  if (run.isDry || findings.hasErrors) return;

  await run.finish(findings.counts, async (tx) => {
    for (const batch of inBatches(fresh, importer.batchSize))
      await importer.write(tx, batch, { ...vaults, note: () => undefined });
  });
}

/** Does some work and takes it back. Its refusal is returned, not thrown. */
async function undone<Result>(tx: Tx, work: () => Promise<Result>): Promise<Result | Problem> {
  await sql`savepoint rehearsal`.execute(tx);
  const outcome = await work().catch((error: unknown) => {
    if (error instanceof Problem) return error;
    throw error;
  });
  await sql`rollback to savepoint rehearsal`.execute(tx);
  return outcome;
}

function inBatches<Item>(items: Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
