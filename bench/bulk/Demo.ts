import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { Portal } from '../../e2e/support/Portal';
import type { Version } from '../versions';

export interface Work {
  rows: number;
  ms: number;
  peakMb: number;
  slowestReadMs: number;
}

/** A demo on the embedded database, which has started for the first time. */
export class Demo {
  private constructor(
    private readonly portal: Portal,
    private readonly token: string,
    readonly firstStartMs: number,
  ) {}

  static async use<Result>({ command }: Version, work: (demo: Demo) => Promise<Result>): Promise<Result> {
    const started = performance.now();
    const portal = await Portal.start([command, 'serve', '--demo']);
    try {
      const firstStartMs = performance.now() - started;
      const account = JSON.stringify({ email: 'partner@demo.example', password: 'Patchbay-demo1' });
      const { access_token } = await read<{ access_token: string }>(`${portal.url}/auth`, '', [account]);
      const demo = new Demo(portal, access_token, firstStartMs);
      // The seed leaves emergency addresses to be registered.
      while ((await demo.list('phone_numbers?e911_status=pending')).length > 0) await setTimeout(500);
      return await work(demo);
    } finally {
      await portal.discard();
    }
  }

  async list<Row>(pathAndQuery: string): Promise<Row[]> {
    return (await read<{ data: Row[] }>(this.urlOf(pathAndQuery), this.token)).data;
  }

  import(kindAndQuery: string, file: Iterable<string>): Promise<Work> {
    return this.measure(
      async () =>
        (await read<{ created: number }>(this.urlOf(`imports/${kindAndQuery}`), this.token, file)).created,
    );
  }

  export(pathAndQuery: string): Promise<Work> {
    return this.measure(async () => {
      let lines = 0;
      for await (const chunk of await call(this.urlOf(pathAndQuery), this.token))
        lines += String(chunk).split('\n').length - 1;
      return lines - 1;
    });
  }

  /** Runs `work` on a server that has just started, and meanwhile reads a list five times a second. */
  private async measure(work: () => Promise<number>): Promise<Work> {
    const { portal } = this;
    await portal.signal('SIGTERM');
    await portal.run();
    const figures = { peakMb: 0, slowestReadMs: 0 };
    const finished = new AbortController();
    const repeat = async (sample: () => Promise<void>): Promise<void> => {
      for (; !finished.signal.aborted; await setTimeout(200)) await sample();
    };
    const watching = Promise.all([
      repeat(async () => {
        const { stdout: kilobytes } = await promisify(execFile)('ps', [
          '-o',
          'rss=',
          '-p',
          String(portal.pid),
        ]);
        figures.peakMb = Math.max(figures.peakMb, Math.round(Number(kilobytes) / 1024));
      }),
      repeat(async () => {
        const asked = performance.now();
        await this.list('plans');
        figures.slowestReadMs = Math.max(figures.slowestReadMs, Math.round(performance.now() - asked));
      }),
    ]);

    const started = performance.now();
    const rows = await work().finally(() => finished.abort());
    const ms = Math.round(performance.now() - started);
    await watching;
    return { rows, ms, ...figures };
  }

  private urlOf(pathAndQuery: string): string {
    return `${this.portal.url}/v2/${pathAndQuery}`;
  }
}

/** Not `fetch`, which gives up on an answer that takes five minutes. */
async function call(url: string, token: string, body?: Iterable<string>): Promise<IncomingMessage> {
  const sent = request(url, {
    method: body ? 'POST' : 'GET',
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
  });
  const [[answer]] = await Promise.all([once(sent, 'response'), pipeline(body ?? [''], sent)]);
  if (answer.statusCode !== 200) throw new Error(`${url} answered ${JSON.stringify(await json(answer))}`);
  return answer;
}

async function read<Body>(...args: Parameters<typeof call>): Promise<Body> {
  return (await json(await call(...args))) as Body;
}
