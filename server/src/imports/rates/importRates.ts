import { catchUpRating } from '../../billing/rating/catchUp';
import {
  beginRates,
  discardSomeRates,
  holdDeck,
  showRates,
  stageRates,
} from '../../billing/rating/decks/writeRates';
import { databaseNow } from '../../catalogue/dates';
import { recordAction } from '../../core/audit/recordAction';
import type { Transact } from '../../core/database/Database';
import { invalid, Problem } from '../../core/http/Problem';
import type { Offload } from '../../core/workers/FileWorkers';
import type { Findings } from '../Findings';
import type { Run } from '../Run';
import type { RateImportOptions } from '../schemas';
import { importTasks } from '../tasks';
import { effectiveTime } from './readRate';

interface RatesJob {
  chunks: AsyncIterator<Buffer>;
  offload: Offload;
  run: Run;
  findings: Findings;
  transact: Transact;
  options: RateImportOptions;
  progress: () => number;
}

/** Writes the rates as they arrive, hidden, and shows them once the whole file has proved sound. */
export async function importRates(job: RatesJob): Promise<void> {
  const { chunks, offload, run, findings, transact, options, progress } = job;
  const { rate_deck_id, columns, dates } = options;
  const request = { columns, dates, effective_from: dateOfEffect(options) };
  // A server that died in the middle of an import has left its rates.
  while (!run.isDry && (await run.step(0, discardSomeRates)));
  // Calls that have been reported take the rates from before this file, however far back it is dated.
  if (!run.isDry) await catchUpRating((work) => run.step(0, work));
  const rateImport = await run.step(0, async (tx) => {
    await holdDeck(tx, rate_deck_id);
    const begun = { id: run.id, rate_deck_id, created_at: await databaseNow(tx) };
    if (!run.isDry) await beginRates(tx, begun);
    return begun;
  });

  try {
    for await (const { rates, found } of offload.stream(importTasks.rates, request, chunks)) {
      findings.takeOver(found);
      const stored = await run.step(progress(), async (tx) => {
        await holdDeck(tx, rate_deck_id);
        return findings.hasErrors ? [] : stageRates(tx, rateImport, rates, run.isDry);
      });
      for (const place of stored) findings.mark(rates[place]?.row ?? 0, 'existing');
      findings.counts.existing += stored.length;
      findings.counts.created += rates.length - stored.length;
      if (findings.isFull) break;
    }
    if (run.isDry || findings.hasErrors) return;
    await run.finish(async (tx) => {
      await holdDeck(tx, rate_deck_id);
      await showRates(tx, rateImport, findings.counts.created);
      await recordAction(tx, { action: 'import', resource: 'rates', resource_id: run.id, customer_id: null });
      return findings.counts;
    });
  } finally {
    while (!run.isDry && (await transact((tx) => discardSomeRates(tx, run.id))));
  }
}

function dateOfEffect({ effective_from, dates }: RateImportOptions): string | undefined {
  try {
    return effective_from === undefined ? undefined : effectiveTime(effective_from, dates);
  } catch (error) {
    throw error instanceof Problem ? invalid({ effective_from: error.message }) : error;
  }
}
