import { setTimeout as sleep } from 'node:timers/promises';
import { Problem } from '../../../core/http/Problem';
import { Deferred, RateLimited, Refusal } from './failures';
import { shapes, type Listing, type Shape } from './shapes';

type Query = Record<string, string | number | boolean | undefined>;

interface Call {
  method: 'GET' | 'POST' | 'PATCH' | 'DELETE';
  path: string;
  query?: Query;
  body?: object;
}

interface Answer {
  status: number;
  headers: Headers;
  body: unknown;
}

/** For a call with its waits and retries. A purchase makes two, and a browser waits 30 seconds. */
const defaultTimeoutMs = 10_000;
const mostTries = 3;
const retryAfterMs = 250;
const longestPauseSeconds = 900;
const restAfterSilenceMs = 30_000;
const pageSize = 250;
const mostPages = 400;

/** Calls Telnyx with one account's key, within that account's rate limits. The key is in nothing that it throws. */
export class TelnyxApi {
  readonly #key: string;
  /** By resource, so that a run of searches does not hold up an emergency address. */
  private readonly pausedUntil = new Map<string, number>();
  private timeOutsInARow = 0;
  private lastTimeOutAt = 0;

  constructor(
    private readonly baseUrl: string,
    key: string,
    private readonly timeoutMs = defaultTimeoutMs,
  ) {
    this.#key = key;
  }

  get<Value>(path: string, shape: Shape<Value>, query?: Query): Promise<Value> {
    return this.call({ method: 'GET', path, query }, shape);
  }

  post<Value>(path: string, shape: Shape<Value>, body: object): Promise<Value> {
    return this.call({ method: 'POST', path, body }, shape);
  }

  patch<Value>(path: string, shape: Shape<Value>, body: object): Promise<Value> {
    return this.call({ method: 'PATCH', path, body }, shape);
  }

  async delete(path: string): Promise<void> {
    await this.call({ method: 'DELETE', path }, shapes.anything);
  }

  async page<Item>(
    path: string,
    shape: Shape<Listing<Item>>,
    page: number,
    query?: Query,
  ): Promise<{ items: Item[]; isLast: boolean }> {
    if (page > mostPages) throw new Problem(502, `The carrier's list is longer than ${mostPages} pages.`);
    const paging = { 'page[number]': page, 'page[size]': pageSize };
    const { data, meta } = await this.get(path, shape, { ...query, ...paging });
    // A short page need not be the last: Telnyx may give fewer than were asked for.
    return { items: data, isLast: data.length === 0 || page >= (meta?.total_pages ?? Infinity) };
  }

  async all<Item>(path: string, shape: Shape<Listing<Item>>, query?: Query): Promise<Item[]> {
    const found: Item[] = [];
    for (let page = 1; ; page++) {
      const { items, isLast } = await this.page(path, shape, page, query);
      found.push(...items);
      if (isLast) return found;
    }
  }

  private async call<Value>(call: Call, shape: Shape<Value>): Promise<Value> {
    // Otherwise each of a long queue of jobs would wait out its own time-out.
    if (this.timeOutsInARow >= 2 && Date.now() < this.lastTimeOutAt + restAfterSilenceMs)
      throw new Deferred(504, 'The carrier has stopped answering. Try again in half a minute.');
    const { status, body } = await this.persist(call);
    if (isUndecided(status)) throw new Problem(502, `The carrier answered ${status}. Try again in a moment.`);
    if (status >= 400) throw new Refusal(status, shapes.faults(body) ? body.errors : []);
    if (status >= 300 || !shape(body))
      throw new Problem(502, `The carrier's answer to ${call.method} ${call.path} cannot be read.`);
    return body;
  }

  /** A change is sent again only after a 429. After any other failure, it may have been made. */
  private async persist(call: Call): Promise<Answer> {
    const deadline = Date.now() + this.timeoutMs;
    const resource = call.path.split('/')[1] ?? '';
    const pauseMs = (): number => (this.pausedUntil.get(resource) ?? 0) - Date.now();

    for (let tries = 1; ; tries++) {
      // Half of the time is kept for the answer, since a change that times out has an unknown outcome.
      if (pauseMs() > 0 && Date.now() + pauseMs() > deadline - this.timeoutMs / 2)
        throw new RateLimited(pauseMs());
      if (pauseMs() > 0) await sleep(pauseMs());

      const answer = await this.send(call, deadline);
      if (answer?.status === 429 || answer?.headers.get('x-ratelimit-remaining') === '0')
        this.pausedUntil.set(resource, Date.now() + secondsToReset(answer.headers) * 1000);

      if (answer?.status === 429) {
        if (tries === mostTries) throw new RateLimited(pauseMs());
      } else if (answer && !isUndecided(answer.status)) {
        return answer;
      } else if (call.method === 'GET' && tries < mostTries) {
        await sleep(retryAfterMs * tries);
      } else {
        if (answer) return answer;
        throw new Problem(502, 'The carrier cannot be reached. Try again in a moment.');
      }
    }
  }

  /** Undefined if the connection failed. */
  private async send(
    { method, path, query = {}, body }: Call,
    deadline: number,
  ): Promise<Answer | undefined> {
    const url = new URL(this.baseUrl + path);
    for (const [name, value] of Object.entries(query)) {
      if (value !== undefined) url.searchParams.set(name, String(value));
    }
    const signal = AbortSignal.timeout(Math.max(0, deadline - Date.now()));
    try {
      const response = await fetch(url, {
        method,
        signal,
        redirect: 'manual',
        headers: {
          authorization: `Bearer ${this.#key}`,
          accept: 'application/json',
          ...(body && { 'content-type': 'application/json' }),
        },
        body: body && JSON.stringify(body),
      });
      // Its words are shown, stored and logged, and an error may quote the request.
      const text = (await response.text()).replaceAll(this.#key, '[hidden]');
      this.timeOutsInARow = 0;
      return { status: response.status, headers: response.headers, body: parseJson(text) };
    } catch {
      if (!signal.aborted) return undefined;
      this.timeOutsInARow++;
      this.lastTimeOutAt = Date.now();
      throw new Problem(504, `The carrier did not answer within ${this.timeoutMs / 1000} seconds.`);
    }
  }
}

/** The statuses after which Telnyx's own clients try again. */
function isUndecided(status: number): boolean {
  return status >= 500 || status === 408 || status === 409;
}

function secondsToReset(headers: Headers): number {
  const seconds = Number(headers.get('retry-after')) || Number(headers.get('x-ratelimit-reset'));
  return seconds > 0 ? Math.min(seconds, longestPauseSeconds) : 1;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
