// How a command calls a portal's server.
import { CommandError, reasonOf } from './CommandError';
import { isWebAddress } from './flags';

type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

export type Send = (method: Method, path: string, body?: object) => Promise<Response>;

export interface Server {
  /** Resolves to the answer's JSON. A refusal is a `CommandError` with the server's reason. */
  call<Answer>(method: Method, path: string, body?: object): Promise<Answer>;
}

export type WithServer = <Result>(work: (server: Server) => Promise<Result>) => Promise<Result>;

/** `PATCHBAY_URL`, without its closing slash. */
export function portalUrl(): string {
  const url = process.env.PATCHBAY_URL ?? '';
  if (isWebAddress(url)) return url.replace(/\/+$/, '');
  throw new CommandError("Set PATCHBAY_URL to the portal's address, as in https://portal.example.");
}

export function overHttp(url: string, token?: string, timeLimitMs: number | null = 300_000): Send {
  return (method, path, body) =>
    fetch(url + path, {
      method,
      headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
      body: body && JSON.stringify(body),
      signal: timeLimitMs === null ? undefined : AbortSignal.timeout(timeLimitMs),
    }).catch((error: unknown) => {
      throw new CommandError(`Cannot reach ${url}: ${reasonOf(error)}.`);
    });
}

export function serverBehind(send: Send): Server {
  return { call: async (...request) => answerOf(await send(...request)) };
}

export async function answerOf<Answer>(response: Response): Promise<Answer> {
  const { status } = response;
  const fail = (error: unknown): never => {
    if (error instanceof SyntaxError)
      throw new CommandError(`The server answered ${status}, and not as Patchbay does. Check PATCHBAY_URL.`);
    throw new CommandError(`The server's answer broke off: ${reasonOf(error)}.`);
  };
  const answer = status === 204 ? undefined : await response.json().catch(fail);
  if (status >= 400) throw new CommandError(answer?.detail ?? `The server answered ${status}.`);
  return answer;
}
