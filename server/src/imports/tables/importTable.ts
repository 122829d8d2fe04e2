import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { Problem } from '../../core/http/Problem';
import type { Offload } from '../../core/workers/FileWorkers';
import { readSettings } from '../../identity/partner/settings';
import type { Findings } from '../Findings';
import { importers } from '../kinds';
import type { Run } from '../Run';
import { importTasks } from '../tasks';
import type { Importer, Vaults } from './Importer';
import { refuser } from './readItems';
import { Remarks } from './Remarks';
import type { TableKind } from './readTableFile';

interface TableJob {
  chunks: AsyncIterator<Buffer>;
  offload: Offload;
  run: Run;
  findings: Findings;
  columns: string[] | undefined;
  isUpdating: boolean;
  vaults: Vaults;
}

/** Has every row read, rehearses the writing batch by batch, and only then writes it all in one transaction. */
export async function importTable(kind: TableKind, job: TableJob): Promise<void> {
  const { chunks, offload, run, findings, columns } = job;
  const surroundings = await run.step(0, async (tx) => ({
    settings: await readSettings(tx),
    models: await tx.selectFrom('device_models').selectAll().execute(),
  }));
  const { items, found } = await offload.run(importTasks.table, { kind, columns, surroundings }, chunks);
  findings.takeOver(found);
  await writeItems<unknown>(importers[kind], items, job);
}

async function writeItems<Item>(
  importer: Importer<Item>,
  rows: Map<Item, number>,
  { run, findings, isUpdating, vaults }: TableJob,
): Promise<void> {
  const refuse = refuser(importer, findings);
  const rowOf = (item: Item): number => rows.get(item) ?? 0;
  const toWrite: Item[] = [];

  /** A batch that is refused is halved until the rows at fault stand alone. */
  async function rehearse(batch: Item[], progress: number): Promise<void> {
    if (findings.isFull) return;
    const remarks = new Remarks<Item>(isUpdating);
    const outcome = await run.step(progress, (tx) =>
      undone(tx, () => importer.write(tx, batch, remarks.tools(vaults))),
    );
    if (outcome instanceof Problem) {
      if (batch.length === 1) return batch.forEach((item) => refuse(rowOf(item), outcome));
      for (const half of inBatches(batch, Math.ceil(batch.length / 2))) await rehearse(half, progress);
      return;
    }
    const written = new Set(outcome);
    toWrite.push(...batch.filter((item) => written.has(item) || remarks.updates(item)));
    for (const item of batch) if (!written.has(item)) findings.mark(rowOf(item), 'existing');
    remarks.reportTo(findings, rowOf);
    findings.counts.created += written.size;
    findings.counts.existing += batch.length - written.size;
  }

  const batches = inBatches([...rows.keys()], importer.batchSize);
  for (const [index, batch] of batches.entries()) await rehearse(batch, index / batches.length);
  if (run.isDry || findings.hasErrors) return;

  await run.finish(findings.counts, async (tx) => {
    for (const batch of inBatches(toWrite, importer.batchSize))
      await importer.write(tx, batch, new Remarks<Item>(isUpdating).tools(vaults));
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
