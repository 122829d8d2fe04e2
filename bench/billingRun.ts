// A month's billing run over 10,000 customers against one over 1,000, and how long an edit waits meanwhile.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { Cluster } from './api/Cluster';
import { seeded, startInstallation } from './api/installation';
import { atMost, inSeconds, printFigures, under, type Figure } from './report';

interface Run {
  id: string;
  status: 'running' | 'done';
  created: number;
}

interface Measured {
  ms: number;
  drafts: number;
  calls: number;
  slowestEdit: number;
}

/** The customers whom the run holds at this moment, or is about to, which are those whose edits can wait. */
const nextCustomer = `
  select id from customers
   where status = 'enabled' and id > coalesce((select last_customer from billing_runs), '00000000-0000-0000-0000-000000000000')
   order by id limit 1`;

async function measure(cluster: Cluster, customers: number): Promise<Measured> {
  const { server, tokens, databaseUrl } = await startInstallation(
    cluster.urlOf(await seeded(cluster, customers)),
  );
  const database = new pg.Client(databaseUrl);
  const token = tokens.staff;
  try {
    await database.connect();
    const deck = await server.read<{ id: string }>({
      path: '/v2/rate_decks',
      token,
      body: { name: 'Retail', currency: 'USD' },
    });
    const rates = ['prefix,rate', ...[1, 2, 3, 4, 5, 6, 7, 8, 9].map((prefix) => `${prefix},0.02`)].join(
      '\n',
    );
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/octet-stream' };
    const imported = await fetch(`${server.url}/v2/imports/rates?rate_deck_id=${deck.id}`, {
      method: 'POST',
      headers,
      body: rates,
    });
    if (!imported.ok) throw new Error(await imported.text());
    await server.send({
      method: 'PUT',
      path: '/v2/rating_settings',
      token,
      body: { default_deck_id: deck.id },
    });
    const now = new Date();
    const starts_at = new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() - 2, 1));
    await server.send({ method: 'PUT', path: '/v2/billing_settings', token, body: { starts_at } });

    // By the end of a month its calls have long been rated, and PostgreSQL has analyzed their records.
    await server.send({ path: '/v2/unrated_calls', token });
    await database.query('analyze usage_records');

    const started = performance.now();
    const measured = { ms: 0, drafts: 0, calls: 0, slowestEdit: 0 };
    const bill = async (): Promise<void> => {
      let run = await server.read<Run>({ path: '/v2/billing_runs', token, body: {} });
      for (; run.status !== 'done'; await sleep(100))
        run = await server.read<Run>({ path: `/v2/billing_runs/${run.id}`, token });
      Object.assign(measured, { ms: performance.now() - started, drafts: run.created });
    };
    const edit = async (): Promise<void> => {
      for (; !measured.ms; await sleep(200)) {
        const [customer] = (await database.query<{ id: string }>(nextCustomer)).rows;
        if (!customer) continue;
        const call = {
          path: `/v2/customers/${customer.id}`,
          token,
          body: { last_name: `Renamed ${Date.now()}` },
        };
        measured.slowestEdit = Math.max(measured.slowestEdit, await server.time({ ...call, method: 'PUT' }));
      }
    };
    await Promise.all([bill(), edit()]);
    return {
      ...measured,
      calls: Number((await database.query('select count(*) from invoice_usage')).rows[0].count),
    };
  } finally {
    await database.end();
    await server.stop();
  }
}

function detail(name: string, { ms, drafts, calls }: Measured): Figure {
  return { name, measured: `${inSeconds(ms)}, for ${drafts} drafts with ${calls} calls` };
}

const folder = mkdtempSync(join(tmpdir(), 'patchbay-bench-'));
const cluster = await Cluster.start(folder);
try {
  const [small, large] = [await measure(cluster, 1000), await measure(cluster, 10_000)];
  printFigures([
    atMost('A run over 10,000 customers, against 1,000', large.ms / small.ms, 12),
    detail('1,000 customers', small),
    detail('10,000 customers', large),
    under(
      'Slowest edit of a customer whom the run has reached',
      Math.max(small.slowestEdit, large.slowestEdit),
      1000,
    ),
  ]);
} finally {
  await cluster.stop();
  rmSync(folder, { recursive: true });
}
