import { sql } from 'kysely';
import type { Tx } from './Database';
import type { Pool } from './Pool';
import { prepared } from './prepared';

/** A reseller's other refreshes wait for this many rows. */
const rowsAtOnce = 100;
/** How many of those a transaction's caller waits for. The rest are left to a `SummaryKeeper`. */
const batchesWaitedFor = 5;

const waiting = 'select transaction_id as id from stale_facts where transaction_id <> all ($2)';
const nextInTurn = `(${waiting} and transaction_id > $1 order by 1 limit 1) union all (${waiting} order by 1 limit 1) limit 1`;

const awaitedInFull = new WeakSet<Tx>();

/** Has the transaction's caller wait for all that it makes stale, however much that is. Nobody else waits longer for it. */
export function waitForAllSummaries(tx: Tx): void {
  awaitedInFull.add(tx);
}

/** Brings the summaries up to date with transactions that have committed, by the notes that each has left. */
export class Refresher {
  /** By reseller: the refresh that is running, and the transactions that will share the next. */
  private readonly turns = new Map<
    string,
    { transactions: string[]; done: Promise<void>; hasBegun: boolean }
  >();

  constructor(private readonly pool: Pool) {}

  /**
   * Is called last in a transaction, and returns what to call once that has committed, so that people see their own edits.
   * That never fails: the notes stay, and a keeper reports what is wrong with them.
   */
  async prepare(tx: Tx, reseller = ''): Promise<() => Promise<void>> {
    const { rows } = await prepared(
      sql<{ id: string | null }>`select current_setting('app.noted_in', true) as id`,
    ).execute(tx);
    const id = rows[0]?.id;
    if (!id) return async () => undefined;
    return () =>
      awaitedInFull.has(tx) ? this.refresh([id], Infinity).catch(() => undefined) : this.inTurn(id, reseller);
  }

  private inTurn(transaction: string, reseller: string): Promise<void> {
    const last = this.turns.get(reseller);
    if (last && !last.hasBegun) {
      last.transactions.push(transaction);
      return last.done;
    }
    const run = async (): Promise<void> => {
      await last?.done;
      turn.hasBegun = true;
      await this.refresh(turn.transactions, batchesWaitedFor).catch(() => undefined);
      if (this.turns.get(reseller) === turn) this.turns.delete(reseller);
    };
    const turn = { transactions: [transaction], hasBegun: false, done: run() };
    this.turns.set(reseller, turn);
    return turn.done;
  }

  async noteLapsed(): Promise<void> {
    await this.query('call note_lapsed_facts()');
  }

  /**
   * Returns when nothing is stale, or `isStopping`. Transactions take turns, so that a large one holds up no other. Nor
   * does one that fails: its error is thrown at the end.
   */
  async catchUp(isStopping = (): boolean => false): Promise<void> {
    const failures = new Map<string, unknown>();
    for (let last = '0'; !isStopping();) {
      const [next] = await this.query<{ id: string }>(nextInTurn, [last, [...failures.keys()]]);
      if (!next) break;
      last = next.id;
      await this.refresh([next.id], 1).catch((error: unknown) => failures.set(next.id, error));
    }
    if (failures.size > 0) throw failures.values().next().value;
  }

  private async refresh(transactions: string[], batches: number): Promise<void> {
    for (let batch = 0; batch < batches; batch++) {
      const [outcome] = await this.query<{ has_more: boolean }>(
        'select refresh_summaries($1, $2) as has_more',
        [transactions, rowsAtOnce],
      );
      if (!outcome?.has_more) return;
    }
  }

  private async query<Row>(text: string, values: unknown[] = []): Promise<Row[]> {
    const client = await this.pool.connect();
    return (await client.query<Row>(text, values).finally(() => client.release())).rows;
  }
}
