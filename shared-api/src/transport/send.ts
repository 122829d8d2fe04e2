import type { components } from '../schema.generated';
import { ApiError, UnknownOutcome } from './ApiError';
import { ownMessages } from './ownMessages';
import { withinTimeLimit } from './timeLimit';
import { writeOnce } from './writeOnce';

export interface TransportSettings {
  /** Resolves to an empty text for the page's own origin. */
  baseUrl: () => Promise<string>;
  token: () => string | undefined;
  /** That of the server's refusals, and of what is said when it gives none. */
  language: () => keyof typeof ownMessages;
  /** Called when the server no longer accepts the token. */
  onUnauthorized: () => void;
  /** Called when a call ends in a way that an outage would explain. */
  onNoAnswer: () => void;
  /** Called as a write begins. It then resolves to the id of its change, or to null if that cannot be reverted. */
  onWrite: (change: Promise<string | null>) => void;
  fetch: (url: string, init: RequestInit) => Promise<Response>;
}

export interface ApiRequest {
  method: string;
  /** A template, such as `/v2/customers/{customer_id}`. */
  path: string;
  /** Those that the path names go in it, and the rest in the query string. */
  params?: object;
  /** A `Blob` is sent as it is, and anything else as JSON. */
  body?: unknown;
  signal?: AbortSignal;
  /** For a call that is known to take longer than most. */
  timeLimitMs?: number;
}

let settings: TransportSettings = {
  baseUrl: async () => '',
  token: () => undefined,
  language: () => 'en',
  onUnauthorized: () => undefined,
  onNoAnswer: () => undefined,
  onWrite: () => undefined,
  fetch: (url, init) => fetch(url, init),
};

export function configureTransport(changes: Partial<TransportSettings>): void {
  settings = { ...settings, ...changes };
}

export function apiOrigin(): Promise<string> {
  return settings.baseUrl();
}

/** The shell's own bookkeeping, which is no part of what the user is doing meanwhile. */
const inBackground = /^\/v2\/(recent|page_views|remote_)/;

const said = (): (typeof ownMessages)['en'] => ownMessages[settings.language()];

/** Resolves to the answer's JSON, or null if it has none. Rejects with an `ApiError`. */
export async function send(request: ApiRequest): Promise<unknown> {
  const { method, path, params = {}, body, signal } = request;
  let change: string | null = null;
  const read = async (key?: string): Promise<unknown> => {
    const response = await exchange(request, key);
    change = response.headers.get('patchbay-change');
    return response.status === 204 ? null : response.json().catch(failAs(said().unreadable, signal));
  };
  if (method === 'get' || !settings.token()) return read();

  const takesKey = method === 'post' || 'if_unchanged' in Object(body);
  const writing = writeOnce({ method, url: urlOf(path, params), body }, (key) =>
    read(takesKey ? key : undefined).catch((error: unknown) => {
      throw error instanceof ApiError && error.status === 0
        ? new UnknownOutcome(0, said().unanswered)
        : error;
    }),
  );
  if (inBackground.test(path)) return writing;
  settings.onWrite(
    writing.then(
      () => change,
      () => null,
    ),
  );
  return writing;
}

/** Has the browser save the answer as a file. A plain link cannot, as it would not carry the token. */
export async function download(request: ApiRequest): Promise<void> {
  const response = await exchange(request);
  const anchor = document.createElement('a');
  anchor.download = /filename="([^"]+)"/.exec(response.headers.get('content-disposition') ?? '')?.[1] ?? '';
  anchor.href = URL.createObjectURL(await response.blob().catch(failAs(said().unreadable, request.signal)));
  anchor.click();
  // The browser reads it some time after the click.
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

/** Resolves to an address that opens a file for some minutes without the token, for a player or a new tab. */
export async function link({ path, params = {} }: Pick<ApiRequest, 'path' | 'params'>): Promise<string> {
  const response = await exchange({ method: 'post', path: '/v2/links', body: { path: urlOf(path, params) } });
  const { url }: { url: string } = await response.json().catch(failAs(said().unreadable, undefined));
  return (await settings.baseUrl()) + url;
}

function failAs(message: string, signal: AbortSignal | undefined): (error: unknown) => never {
  return (error) => {
    throw signal?.aborted || error instanceof ApiError ? error : new ApiError(0, message);
  };
}

async function exchange(request: ApiRequest, key?: string): Promise<Response> {
  const { method, path, params = {}, body, signal, timeLimitMs } = request;
  const token = settings.token();
  const url = urlOf(path, params);
  const isUpload = body instanceof Blob;
  const noteNoAnswer = (): void => {
    if (!signal?.aborted) settings.onNoAnswer();
  };
  const init = {
    method: method.toUpperCase(),
    headers: {
      'accept-language': settings.language(),
      ...(token && { authorization: `Bearer ${token}` }),
      ...(key && { 'idempotency-key': key }),
      ...(body !== undefined && { 'content-type': `application/${isUpload ? 'octet-stream' : 'json'}` }),
    },
    body: isUpload ? body : JSON.stringify(body),
  };
  const response = await withinTimeLimit(
    async (limited) => settings.fetch((await settings.baseUrl()) + url, { ...init, signal: limited }),
    {
      lateness: method === 'get' ? said().slowRead : said().slowWrite,
      signal,
      limitMs: timeLimitMs,
      uploadBytes: isUpload ? body.size : 0,
    },
  ).catch(async (error: unknown) => {
    if (body instanceof File) await refuseIfChanged(body);
    noteNoAnswer();
    return failAs(said().unreachable, signal)(error);
  });
  if (response.ok) return response;
  if (response.status >= 500 && !path.startsWith('/remote-api/')) noteNoAnswer();

  // A wrong password ends no session, and nor does a late answer about an earlier one.
  if (response.status === 401 && path !== '/auth' && token && token === settings.token())
    settings.onUnauthorized();
  // A proxy in front of the server answers with pages of its own.
  const problem: Partial<components['schemas']['Problem']> | null = await response.json().catch(() => null);
  throw new (problem?.unfinished ? UnknownOutcome : ApiError)(
    response.status,
    typeof problem?.detail === 'string' ? problem.detail : said().status(response.status),
    problem?.errors,
    problem?.current,
  );
}

/** A browser will not read a file that has changed since it was chosen, and reports that as a fault of the network. */
async function refuseIfChanged(file: File): Promise<void> {
  const message = said().fileChanged;
  await file
    .slice(0, 1)
    .arrayBuffer()
    .catch(() => Promise.reject(new ApiError(422, message, { file: message })));
}

function urlOf(template: string, params: object): string {
  const unplaced = new Map(Object.entries(params).filter(([, value]) => value !== undefined));
  const path = template.replace(/\{(\w+)\}/g, (_, name: string) => {
    const segment = String(unplaced.get(name) ?? '');
    // No escaping keeps these from turning the path into another route's.
    if (['', '.', '..'].includes(segment)) throw new ApiError(404, `"${segment}" is not a valid ${name}.`);
    unplaced.delete(name);
    return encodeURIComponent(segment);
  });

  const query = new URLSearchParams();
  for (const [name, value] of unplaced) {
    const items = [value].flat();
    if (name === 'embed' && items.length > 0) query.set(name, items.join(','));
    else for (const item of items) query.append(name, String(item));
  }
  const search = query.toString();
  return search ? `${path}?${search}` : path;
}
