import type { ImportKind } from '@patchbay/shared-api/rules';
import type { Transact, Tx } from '../core/database/Database';
import { waitForSummaries } from '../core/database/Refresher';
import { explain } from '../core/database/violations';
import { conflict } from '../core/http/Problem';
import type { ImportOptions } from './schemas';
import { abandonStalled, sweepLater } from './sweep';

/** The record of one import: its progress, and the partner's turn to import, which only one has at a time. */
export class Run {
  private constructor(
    readonly id: string,
    readonly isDry: boolean,
    private readonly transact: Transact,
    private readonly signal: AbortSignal,
  ) {}

  static async begin(
    transact: Transact,
    kind: ImportKind,
    { dry_run = false, reference }: ImportOptions,
    signal: AbortSignal,
  ): Promise<Run> {
    const { id } = await transact(async (tx) => {
      await abandonStalled(tx);
      await sweepLater(tx);
      return tx
        .insertInto('imports')
        .values({ kind, dry_run, reference })
        .returning('id')
        .executeTakeFirstOrThrow()
        .catch(
          explain({
            one_import_at_a_time: () =>
              conflict('Another import is running. Try again when it has finished.'),
          }),
        );
    });
    return new Run(id, dry_run, transact, signal);
  }

  /** Does one short piece of the work, and notes how far the import has come, from 0 to 1. */
  step<Result>(progress: number, work: (tx: Tx) => Promise<Result>): Promise<Result> {
    return this.transact(async (tx) => {
      await this.update(tx, { status: 'checking', percent: Math.floor(progress * 100) });
      return work(tx);
    });
  }

  /** Does the last of the work in the transaction that marks the import as done, and waits until the lists show it. */
  async finish(work: (tx: Tx) => Promise<{ created: number; existing: number }>): Promise<void> {
    await this.transact((tx) => this.update(tx, { status: 'writing', percent: 100 }));
    await this.transact(async (tx) => {
      // Locks its row, so that it is not taken for stalled.
      await this.update(tx, { percent: 100 });
      waitForSummaries(tx, 'all');
      const { created, existing } = await work(tx);
      await this.update(tx, { status: 'done', created, existing });
    });
  }

  /** Gives up the turn, if `finish` has not. A dry run leaves no record. */
  async end(): Promise<void> {
    await this.transact(async (tx) => {
      if (this.isDry) await tx.deleteFrom('imports').where('id', '=', this.id).execute();
      else await this.whileRunning(tx).set({ status: 'failed' }).execute();
    });
  }

  private async update(
    tx: Tx,
    changes: {
      status?: 'checking' | 'writing' | 'done';
      percent?: number;
      created?: number;
      existing?: number;
    },
  ): Promise<void> {
    if (this.signal.aborted) throw conflict('The import was interrupted, and nothing was written.');
    await this.whileRunning(tx)
      .set(changes)
      .returning('id')
      .executeTakeFirstOrThrow(() =>
        conflict('The import stood still for too long, and nothing was written.'),
      );
  }

  private whileRunning(tx: Tx) {
    return tx.updateTable('imports').where('id', '=', this.id).where('status', 'in', ['checking', 'writing']);
  }
}
