// Prints the time and the server's peak memory for a large import and a large export, each beside a tenth of it.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { importLimits } from '@patchbay/shared-api/rules';
import { Portal, serveDemo } from '../e2e/support/Portal';
import { customersCsv, masterCsv, seatsCsv, startOf } from './sampleFiles';

const switchToken = 'the-benchmark-is-the-switch-0123456789';
const routingLimitMs = 2000;
const mostGrowth = 1.5;

interface Figures {
  rows: number;
  seconds: number;
  peakMb: number;
  slowestRoutingMs: number;
}

/** Not `fetch`, which gives up on an answer that takes five minutes. */
async function call(url: string, token: string, body?: object | Generator<string>): Promise<IncomingMessage> {
  const sent = request(url, {
    method: body ? 'POST' : 'GET',
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
  });
  const chunks = body && Symbol.iterator in body ? body : [body ? JSON.stringify(body) : ''];
  const [[answer]] = await Promise.all([once(sent, 'response'), pipeline(chunks, sent)]);
  if (answer.statusCode !== 200) throw new Error(`${url} answered ${JSON.stringify(await json(answer))}`);
  return answer;
}

async function read<Body>(...args: Parameters<typeof call>): Promise<Body> {
  return (await json(await call(...args))) as Body;
}

/** Runs `work` on a server that has just started, and meanwhile asks it to route a call five times a second. */
async function measure(portal: Portal, to: string, work: () => Promise<number>): Promise<Figures> {
  await portal.signal('SIGTERM');
  await portal.run();
  const figures = { peakMb: 0, slowestRoutingMs: 0 };
  const finished = new AbortController();
  const repeat = async (sample: () => Promise<void>): Promise<void> => {
    for (; !finished.signal.aborted; await setTimeout(200)) await sample();
  };
  const watching = Promise.all([
    repeat(async () => {
      const { stdout: kilobytes } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(portal.pid)]);
      figures.peakMb = Math.max(figures.peakMb, Math.round(Number(kilobytes) / 1024));
    }),
    repeat(async () => {
      const asked = performance.now();
      const arriving = { call_id: `bench-${asked}`, endpoint: 'trunk', from: '12125550100', to };
      await read(`${portal.url}/switch/v1/route`, switchToken, arriving);
      figures.slowestRoutingMs = Math.max(figures.slowestRoutingMs, Math.round(performance.now() - asked));
    }),
  ]);

  const started = performance.now();
  const [rows] = await Promise.all([work().finally(() => finished.abort()), watching]);
  return { rows, seconds: Math.round((performance.now() - started) / 100) / 10, ...figures };
}

interface Demo {
  /** Numbers that lead to a line. */
  numbers: string[];
  measureImport(kindAndQuery: string, file: Generator<string>): Promise<Figures>;
  measureExport(pathAndQuery: string): Promise<Figures>;
}

async function onFreshDemo<Result>(work: (demo: Demo) => Promise<Result>): Promise<Result> {
  const portal = await Portal.start(serveDemo, { PATCHBAY_SWITCH_TOKEN: switchToken });
  try {
    const api = `${portal.url}/v2`;
    const account = { email: 'partner@demo.example', password: 'Patchbay-demo1' };
    const { access_token: token } = await read<{ access_token: string }>(`${portal.url}/auth`, '', account);
    const own = await read<{ data: { number: string }[] }>(
      `${api}/phone_numbers?usage=primary_number&limit=200`,
      token,
    );
    const numbers = own.data.map(({ number }) => number);
    const [to = ''] = numbers;

    return await work({
      numbers,
      measureImport: (kind, file) =>
        measure(
          portal,
          to,
          async () => (await read<{ created: number }>(`${api}/imports/${kind}`, token, file)).created,
        ),
      measureExport: (path) =>
        measure(portal, to, async () => {
          let lines = 0;
          for await (const chunk of await call(`${api}/${path}`, token))
            lines += String(chunk).split('\n').length - 1;
          return lines - 1;
        }),
    });
  } finally {
    await portal.discard();
  }
}

function callHistory(rows: number): Promise<{ Import: Figures; Export: Figures }> {
  return onFreshDemo(async (demo) => ({
    Import: await demo.measureImport('calls?tz=UTC', masterCsv(rows, demo.numbers)),
    Export: await demo.measureExport(`cdr?format=csv&start_time=lt:${startOf(rows / 2).toISOString()}`),
  }));
}

console.log('\nImports and exports on the embedded database, whose memory is part of the figures:');
console.table(
  await onFreshDemo(async (demo) => ({
    Customers: await demo.measureImport('customers', customersCsv(importLimits.customers.rows)),
    Seats: await demo.measureImport('seats', seatsCsv(importLimits.seats.rows)),
  })),
);

const [small, large] = [await callHistory(100_000), await callHistory(1_000_000)];
for (const name of ['Import', 'Export'] as const) {
  const growth = large[name].peakMb / small[name].peakMb;
  console.table({ [`${name} of calls, a tenth`]: small[name], [`${name} of calls`]: large[name] });
  console.log(`Peak memory at ten times the rows: ${growth.toFixed(2)} times (at most ${mostGrowth})`);
  if (growth > mostGrowth || large[name].slowestRoutingMs > routingLimitMs) process.exitCode = 1;
}
