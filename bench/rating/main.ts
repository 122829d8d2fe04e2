// Rating, against one statement that does the look-up and the arithmetic. BENCH_CALLS sets a smaller size.
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql, type RawBuilder } from 'kysely';
import { pino } from 'pino';
import { catchUpRating } from '../../server/src/billing/rating/catchUp';
import type { Database, Transact } from '../../server/src/core/database/Database';
import { migrate } from '../../server/src/core/database/migrate';
import { openPostgres } from '../../server/src/core/database/postgres';
import { Cluster } from '../api/Cluster';
import { atLeast, inSeconds, printFigures } from '../report';
import { fillReseller } from './data';

const size = { calls: Number(process.env.BENCH_CALLS ?? 1_000_000), rates: 200_000 };

/** It knows no plans, legs, allowances or dates, and runs without row-level security. */
function oneStatement(deck: string, table: string): RawBuilder<unknown> {
  return sql`
    insert into ${sql.id(table)} (id, partner_id, customer_id, meter, number, started_at, month, quantity, currency, prefix, amount)
    select id, partner_id, customer_id, 'domestic', to_number, start_time, date_trunc('month', start_time), duration, 'USD', prefix,
           round(connect_fee + rate * (first_increment
             + ceil(greatest(duration - first_increment, 0)::numeric / next_increment) * next_increment) / 60, 6)
      from calls, lateral (
        select prefix, rate, connect_fee, first_increment, next_increment from rates
         where rate_deck_id = ${deck} and prefix = any (prefixes_of(to_number)) order by length(prefix) desc limit 1) as found`;
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

async function measure(database: Database): Promise<void> {
  const { owner } = database;
  const partnerId = randomUUID();
  const transact = database.as({ partnerId });
  await owner.insertInto('partners').values({ id: partnerId, name: 'Bench', initials: 'B' }).execute();
  const deck = await transact((tx) => fillReseller(tx, size));
  await sql`create table bare_records (like usage_records including defaults)`.execute(owner);
  await sql`vacuum analyze`.execute(owner);

  const bare = await timed(() => oneStatement(deck, 'bare_records').execute(owner));
  const statement = await timed(() => oneStatement(deck, 'usage_records').execute(owner));
  await sql`truncate usage_records cascade`.execute(owner);

  const [times, memory]: [number[], number[]] = [[], []];
  const watched: Transact = async (work) => {
    const started = performance.now();
    const result = await transact(work);
    times.push(performance.now() - started);
    memory.push(process.memoryUsage.rss() / 2 ** 20);
    return result;
  };
  const rating = await timed(() => catchUpRating(watched));

  const { rows } = await sql`
    select count(*) from bare_records as expected join calls using (id)
      left join usage_records as rated on rated.source = switch_call_id
     where rated.amount is null or rated.included_quantity = 0 and rated.amount <> expected.amount having count(*) > 0`.execute(
    owner,
  );
  if (rows.length > 0) throw new Error('Rating and the statement disagree about a price.');

  const peak = (samples: number[]): string => `${Math.max(...samples).toFixed(0)} MB`;
  printFigures([
    atLeast(
      `Rating ${size.calls} calls on ${size.rates} rates, against one statement`,
      statement / rating,
      0.5,
    ),
    { name: 'rating', measured: inSeconds(rating) },
    { name: 'the statement, into the same table', measured: inSeconds(statement) },
    { name: 'the statement, into a table without indexes or keys', measured: inSeconds(bare) },
    { name: "rating's longest transaction", measured: inSeconds(Math.max(...times)) },
    {
      name: 'peak memory in the first tenth',
      measured: peak(memory.slice(0, Math.ceil(memory.length / 10))),
    },
    { name: 'peak memory', measured: peak(memory) },
  ]);
}

const folder = mkdtempSync(join(tmpdir(), 'patchbay-rating-'));
const cluster = await Cluster.start(folder);
try {
  await cluster.administer('create database rating owner patchbay');
  const database = await openPostgres(cluster.urlOf('rating'), pino({ level: 'silent' }), 3_600_000);
  try {
    await migrate(database.owner);
    await measure(database);
  } finally {
    await database.close();
  }
} finally {
  await cluster.stop();
  rmSync(folder, { recursive: true });
}
