import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Portal } from '../../support/Portal';
import { email, password } from './installation';

export async function call(
  { url }: Portal,
  method: string,
  path: string,
  { token = '', body = undefined as unknown, key = '' } = {},
) {
  const response = await fetch(url + path, {
    method,
    headers: {
      authorization: `Bearer ${token}`,
      'content-type': 'application/json',
      ...(key && { 'idempotency-key': key }),
    },
    body: typeof body === 'string' ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(60_000),
  });
  const text = await response.text();
  return {
    status: response.status,
    isReplay: response.headers.has('idempotent-replayed'),
    body: text && JSON.parse(text),
  };
}

/** A client that behaves as a careful integration would: it sends a request until a server answers it. */
export class Api {
  /** Attempts that got no answer or a 503. */
  failures = 0;
  /** Requests that turned out to have been carried out by an attempt that failed. */
  replays = 0;
  private turn = 0;

  private constructor(
    private readonly servers: Portal[],
    readonly token: string,
  ) {}

  static async signIn(...servers: Portal[]) {
    const { body } = await call(servers[0], 'POST', '/auth', { body: { email, password } });
    return new Api(servers, body.access_token);
  }

  async send(method: string, path: string, body?: unknown) {
    const key = randomUUID();
    const deadline = Date.now() + 120_000;
    while (Date.now() < deadline) {
      const server = this.servers[this.turn++ % this.servers.length];
      const answer = await call(server, method, path, { token: this.token, body, key }).catch(
        () => undefined,
      );
      if (answer && answer.status !== 503) {
        if (answer.status >= 400)
          throw new Error(`${method} ${path} answered ${answer.status}: ${answer.body.detail}`);
        if (answer.isReplay) this.replays++;
        return answer.body;
      }
      this.failures++;
      await sleep(200);
    }
    throw new Error(`No server answered ${method} ${path} in two minutes.`);
  }

  async listAll(path: string) {
    const all = [];
    for (let page = 1; ; page++) {
      const { data } = await this.send(
        'GET',
        `${path}${path.includes('?') ? '&' : '?'}limit=1000&page=${page}`,
      );
      all.push(...data);
      if (data.length < 1000) return all;
    }
  }
}
