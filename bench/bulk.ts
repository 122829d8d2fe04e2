// Prints the time and the server's peak memory for a large import and a large export, each beside a tenth of it.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { Portal, serveDemo } from '../e2e/support/Portal';
import { masterCsv, startOf } from './masterCsv';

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

async function importAndExport(rows: number): Promise<{ Import: Figures; Export: Figures }> {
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

    return {
      Import: await measure(portal, to, async () => {
        const file = masterCsv(rows, numbers);
        return (await read<{ created: number }>(`${api}/imports/calls?tz=UTC`, token, file)).created;
      }),
      Export: await measure(portal, to, async () => {
        const firstHalf = `start_time=lt:${startOf(rows / 2).toISOString()}`;
        let lines = 0;
        for await (const chunk of await call(`${api}/cdr?format=csv&${firstHalf}`, token))
          lines += String(chunk).split('\n').length - 1;
        return lines - 1;
      }),
    };
  } finally {
    await portal.discard();
  }
}

const rows = Number(process.argv[2] ?? 1_000_000);
const [small, large] = [await importAndExport(rows / 10), await importAndExport(rows)];

console.log('\nCall history on the embedded database, whose memory is part of the figure:');
for (const name of ['Import', 'Export'] as const) {
  const growth = large[name].peakMb / small[name].peakMb;
  console.table({ [`${name}, a tenth`]: small[name], [name]: large[name] });
  console.log(`Peak memory at ten times the rows: ${growth.toFixed(2)} times (at most ${mostGrowth})`);
  if (growth > mostGrowth || large[name].slowestRoutingMs > routingLimitMs) process.exitCode = 1;
}
