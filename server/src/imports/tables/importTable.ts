import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { Problem } from '../../core/http/Problem';
import { inBatches } from '../../core/inBatches';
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

interface Outcome {
  created: number;
  /** For once it is known that the batch stands. */
  report(): void;
}

/** How many rows one statement takes, and how many a short transaction can write. */
const [rowsWritten, rowsRehearsed] = [1000, 250];

/** Has every row read, and writes them all in one transaction. A dry run, or a refusal, is rehearsed batch by batch. */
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
  const items = [...rows.keys()];

  async function write(tx: Tx, batch: Item[]): Promise<Outcome> {
    const remarks = new Remarks<Item>(isUpdating);
    const written = new Set(await importer.write(tx, batch, remarks.tools(vaults)));
    const report = (): void => {
      for (const item of batch) if (!written.has(item)) findings.mark(rowOf(item), 'existing');
      remarks.reportTo(findings, rowOf);
      findings.counts.created += written.size;
      findings.counts.existing += batch.length - written.size;
    };
    return { created: written.size, report };
  }

  async function writeAll(): Promise<void> {
    const outcomes: Outcome[] = [];
    await run.finish(async (tx) => {
      // A plan that was made while a table was small would read all of it for each row.
      await sql`set local enable_seqscan = off; discard plans`.execute(tx);
      for (const batch of inBatches(items, rowsWritten)) outcomes.push(await write(tx, batch));
      const created = outcomes.reduce((sum, outcome) => sum + outcome.created, 0);
      return { created, existing: rows.size - created };
    });
    for (const { report } of outcomes) report();
  }

  /** A batch that is refused is halved until the rows at fault stand alone. */
  async function rehearse(batch: Item[], progress: number): Promise<void> {
    if (findings.isFull) return;
    const outcome = await run.step(progress, (tx) => undone(tx, () => write(tx, batch)));
    if (!(outcome instanceof Problem)) return outcome.report();
    if (batch.length === 1) return batch.forEach((item) => refuse(rowOf(item), outcome));
    for (const half of inBatches(batch, Math.ceil(batch.length / 2))) await rehearse(half, progress);
  }

  const mayWrite = !run.isDry && !findings.hasErrors;
  const refusal = mayWrite ? await orRefusal(writeAll()) : undefined;
  if (mayWrite && !refusal) return;
  const batches = inBatches(items, rowsRehearsed);
  for (const [index, batch] of batches.entries()) await rehearse(batch, index / batches.length);
  // What it clashed with has gone since.
  if (refusal && !findings.hasErrors) throw refusal;
}

/** Does some work and takes it back. Its refusal is returned, not thrown. */
async function undone<Result>(tx: Tx, work: () => Promise<Result>): Promise<Result | Problem> {
  await sql`savepoint rehearsal`.execute(tx);
  const outcome = await orRefusal(work());
  await sql`rollback to savepoint rehearsal`.execute(tx);
  return outcome;
}

/** The work's result, or the `Problem` that it throws. */
function orRefusal<Result>(work: Promise<Result>): Promise<Result | Problem> {
  return work.catch((error: unknown) => (error instanceof Problem ? error : Promise.reject(error)));
}
