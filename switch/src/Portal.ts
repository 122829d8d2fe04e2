import type { paths } from '@patchbay/shared-api/schema';

type Json<Message> = Message extends { content: { 'application/json': infer Content } } ? Content : undefined;
type Operation<Name, Verb> = `/switch/v1/${Name & string}` extends infer Path extends keyof paths
  ? paths[Path][Verb & keyof paths[Path]]
  : never;

/** The names of the routes under /switch/v1 that take this verb. */
type Route<Verb extends string> = keyof {
  [
    Path in keyof paths as Path extends `/switch/v1/${infer Name}`
      ? paths[Path] extends Record<Verb, object>
        ? Name
        : never
      : never
  ]: true;
};

export type BodyOf<Name, Verb = 'post'> =
  Operation<Name, Verb> extends { requestBody: infer Body } ? Json<Body> : never;
export type AnswerOf<Name, Verb = 'post'> =
  Operation<Name, Verb> extends { responses: { 200: infer Answer } } ? Json<Answer> : undefined;

/** The portal understood, and said no. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

const refusals = [403, 404, 409, 413, 422, 429];
const usualLimitMs = 10_000;
/** A long poll answers after 25 seconds. */
const pollLimitMs = 40_000;
const mediaLimitMs = 300_000;

/** The portal's API for a switch. Any other error than a `Refusal` means that it could not be reached. */
export class Portal {
  constructor(
    private readonly url: string,
    private readonly token: string,
    private readonly stopping: AbortSignal,
  ) {}

  async post<Name extends Route<'post'>>(
    name: Name,
    body: BodyOf<Name>,
    limitMs = usualLimitMs,
  ): Promise<AnswerOf<Name>> {
    return JSON.parse(
      String((await this.send('POST', name, JSON.stringify(body), limitMs)).content) || 'null',
    );
  }

  async put<Name extends Route<'put'>>(name: Name, body: BodyOf<Name, 'put'>): Promise<void> {
    await this.send('PUT', name, JSON.stringify(body), pollLimitMs);
  }

  async poll<Name extends 'snapshot' | 'lamps' | 'commands'>(
    name: Name,
    since?: string,
    wait?: number,
    more: Record<string, string> = {},
  ): Promise<AnswerOf<Name, 'get'>> {
    const query = `?${new URLSearchParams({ ...(since && { since }), ...(wait !== undefined && { wait: String(wait) }), ...more })}`;
    return JSON.parse(String((await this.send('GET', name + query, undefined, pollLimitMs)).content));
  }

  async upload(id: string, content: Buffer, offset: number): Promise<void> {
    await this.send('PUT', `media/${id}?offset=${offset}`, new Uint8Array(content), mediaLimitMs);
  }

  download(path: string, limitMs = mediaLimitMs): Promise<{ type: string; content: Buffer }> {
    return this.send('GET', path, undefined, limitMs);
  }

  private async send(
    method: string,
    path: string,
    body: string | Uint8Array<ArrayBuffer> | undefined,
    limitMs: number,
  ): Promise<{ type: string; content: Buffer }> {
    this.stopping.throwIfAborted();
    // `AbortSignal.any` would leave a trace of every call on the long-lived signal.
    const call = new AbortController();
    const abort = (): void => call.abort(new Error(`The portal did not answer ${path} in time.`));
    const timer = setTimeout(abort, limitMs);
    this.stopping.addEventListener('abort', abort);
    try {
      const response = await fetch(`${this.url}/switch/v1/${path}`, {
        method,
        body,
        headers: { authorization: `Bearer ${this.token}`, 'content-type': 'application/json' },
        signal: call.signal,
      });
      const content = Buffer.from(await response.arrayBuffer());
      const type = response.headers.get('content-type') ?? '';
      if (response.ok) return { type, content };
      // What a proxy answers in the portal's place is no refusal.
      if (!type.startsWith('application/problem+json'))
        throw new Error(`The portal answered ${response.status}.`);
      const { detail, errors = {} } = JSON.parse(String(content));
      const reason = Object.values(errors).join(' ') || detail;
      throw refusals.includes(response.status) ? new Refusal(reason, response.status) : new Error(reason);
    } finally {
      clearTimeout(timer);
      this.stopping.removeEventListener('abort', abort);
    }
  }
}

/** For `catch`: undefined in place of a refusal. */
export function ifRefused(error: unknown): undefined {
  if (error instanceof Refusal) return undefined;
  throw error;
}
