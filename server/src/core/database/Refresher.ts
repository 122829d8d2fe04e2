import { sql } from 'kysely';
import type { Tx } from './Database';
import type { Pool } from './Pool';
import { prepared } from './prepared';
import type { Scope } from './scope';

/** A reseller's other refreshes wait for this many rows. */
const rowsAtOnce = 100;
/** How many more of those a transaction's caller waits for, after the first. The rest are left to a `SummaryKeeper`. */
const batchesWaitedFor = { byPerson: 100, otherwise: 4 };

/** Steps from each transaction to the next, and so reads one note of each. */
const waitingTransactions = `
  with recursive waiting as (
    select min(transaction_id) as id from stale_facts
    union all
    select (select min(transaction_id) from stale_facts where transaction_id > id) from waiting where id is not null)
  select id from waiting where id is not null`;

const waits = new WeakMap<Tx, 'all' | 'none'>();

/** Has the transaction's caller wait for all that it makes stale, however much that is, or for none of it. */
export function waitForSummaries(tx: Tx, extent: 'all' | 'none'): void {
  waits.set(tx, extent);
}

/** One batch, which the transactions that committed at about the same time share. */
interface Turn {
  transactions: string[];
  hasBegun: boolean;
  hasMore: Promise<boolean>;
}

/** Brings the summaries up to date with transactions that have committed, by the notes that each has left. */
export class Refresher {
  /** By reseller: the latest turn, which further transactions can join until it has begun. */
  private readonly turns = new Map<string | undefined, Turn>();

  constructor(private readonly pool: Pool) {}

  /**
   * Is called last in a transaction, and returns what to call once that has committed, so that people see their own edits.
   * That never fails: the notes stay, and a keeper reports what is wrong with them.
   */
  async prepare(tx: Tx, scope: Scope | null): Promise<() => Promise<void>> {
    const { rows } = await prepared(
      sql<{ id: string | null }>`select current_setting('app.noted_in', true) as id`,
    ).execute(tx);
    const id = rows[0]?.id;
    if (!id || waits.get(tx) === 'none') return async () => undefined;
    const batches = waits.has(tx) ? Infinity : batchesWaitedFor[scope?.userId ? 'byPerson' : 'otherwise'];
    return async () => {
      let hasMore = await this.inTurn(id, scope?.partnerId);
      for (let batch = 0; hasMore && batch < batches; batch++)
        hasMore = await this.refresh([id]).catch(() => false);
    };
  }

  async noteLapsed(): Promise<void> {
    await this.query('call note_lapsed_facts()');
  }

  /**
   * Works off what is waiting, unless `isStopping`. Transactions take turns, so that a large one holds up no other. Nor
   * does one that fails: its error is thrown at the end.
   */
  async catchUp(isStopping = (): boolean => false): Promise<void> {
    let failure: unknown;
    for (let hasMore = true; hasMore;) {
      hasMore = false;
      for (const { id } of await this.query<{ id: string }>(waitingTransactions)) {
        if (isStopping()) return;
        if (await this.refresh([id]).catch((error: unknown) => void (failure ??= error))) hasMore = true;
      }
    }
    if (failure) throw failure;
  }

  private inTurn(transaction: string, reseller: string | undefined): Promise<boolean> {
    const last = this.turns.get(reseller);
    if (last && !last.hasBegun) {
      last.transactions.push(transaction);
      return last.hasMore;
    }
    const run = async (): Promise<boolean> => {
      await last?.hasMore;
      turn.hasBegun = true;
      // After a failure each tries again by itself.
      return this.refresh(turn.transactions).catch(() => true);
    };
    const turn: Turn = { transactions: [transaction], hasBegun: false, hasMore: run() };
    this.turns.set(reseller, turn);
    return turn.hasMore;
  }

  /** One batch of each. It says whether any has more. */
  private async refresh(transactions: string[]): Promise<boolean> {
    const text = 'select refresh_summaries($1, $2) as has_more';
    const [outcome] = await this.query<{ has_more: boolean }>(text, [transactions, rowsAtOnce]);
    return outcome?.has_more === true;
  }

  private async query<Row>(text: string, values: unknown[] = []): Promise<Row[]> {
    const client = await this.pool.connect();
    return (await client.query<Row>(text, values).finally(() => client.release())).rows;
  }
}
