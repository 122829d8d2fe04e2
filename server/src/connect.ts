// How an operator's command reaches the API: through the running server, or else in its own process.
import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { createApp } from './app';
import { readConfig, type Config } from './core/config';
import { migrate } from './core/database/migrate';
import { openDatabase } from './core/database/open';
import { createLog } from './core/log';
import { errorMessage, StartError } from './core/StartError';
import { dump } from './operations/backup/dump';
import { createServices } from './services';

type Environment = Record<string, string | undefined>;
type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

export interface Connection {
  /** Resolves to the answer's JSON. A refusal is a `StartError` with the server's reason. */
  call<Answer>(method: Method, path: string, body?: object): Promise<Answer>;
  backup(): Promise<Readable>;
  close(): Promise<void>;
}

/** A running server keeps its address in this file of its data folder. */
export const addressFile = 'address';

const timeLimitMs = 300_000;

/** With `mayCreate`, a data folder that has no database yet gets one. */
export async function connect(env: Environment, { mayCreate = false } = {}): Promise<Connection> {
  const config = readConfig(env);
  const kept = (name: string): string | undefined => {
    const file = join(config.dataDir, name);
    return existsSync(file) ? readFileSync(file, 'utf8').trim() : undefined;
  };
  const given = env.PATCHBAY_TOKEN || config.operatorToken;
  const address = kept(addressFile);

  if (env.PATCHBAY_URL) {
    if (!/^https?:\/\//.test(env.PATCHBAY_URL) || !URL.canParse(env.PATCHBAY_URL))
      throw new StartError('PATCHBAY_URL must be an http:// or https:// address.');
    const url = env.PATCHBAY_URL.replace(/\/+$/, '');
    // The token in the data folder is for that folder's own server, and is sent to no other.
    const token = given ?? (address && isSameServer(url, address) ? kept('operator-token') : undefined);
    if (!token) throw new StartError("Set PATCHBAY_TOKEN to the operator's token, or to a remote's.");
    return overHttp(url, token);
  }

  const token = given ?? kept('operator-token');
  if (address && token && (await isAnswering(address))) return overHttp(address, token);
  if (!mayCreate && !config.databaseUrl && !existsSync(join(config.dataDir, 'database'))) {
    throw new StartError(
      `There is no database in ${config.dataDir}. Set PATCHBAY_URL and PATCHBAY_TOKEN to reach a running server.`,
    );
  }
  return inProcess(config);
}

function isSameServer(...urls: string[]): boolean {
  return new Set(urls.map((url) => new URL(url).origin.replace('//localhost', '//127.0.0.1'))).size === 1;
}

/** A server that was killed leaves its address behind. */
function isAnswering(url: string): Promise<boolean> {
  return fetch(`${url}/healthz`, { signal: AbortSignal.timeout(5000) }).then(
    ({ ok }) => ok,
    () => false,
  );
}

function overHttp(url: string, token: string): Connection {
  const fail = (error: Error): never => {
    throw new StartError(`Cannot reach ${url}: ${errorMessage(error.cause ?? error)}.`);
  };
  return {
    async call(method, path, body) {
      const request = { method, ...message(token, body), signal: AbortSignal.timeout(timeLimitMs) };
      const response = await fetch(url + path, request).catch(fail);
      return answerOf(response.status, await response.text().catch(fail));
    },
    async backup() {
      const response = await fetch(`${url}/operator/v1/backup`, message(token, undefined)).catch(fail);
      if (response.ok && response.body) return Readable.from(response.body);
      return answerOf(response.status, await response.text().catch(fail));
    },
    close: async () => undefined,
  };
}

/** The same routes, checks and log as over HTTP. Whoever can open the database is its operator. */
async function inProcess(config: Config): Promise<Connection> {
  const log = createLog('error', process.stderr);
  const database = await openDatabase(config, log);
  try {
    let migrated: Promise<void> | undefined;
    const operatorToken = randomUUID();
    const app = await createApp(createServices(database, { ...config, operatorToken }, randomUUID()), log);
    return {
      async call(method, url, body) {
        await (migrated ??= migrate(database.owner));
        const response = await app.inject({ method, url, ...message(operatorToken, body) });
        return answerOf(response.statusCode, response.body);
      },
      // Without migrating, so that a backup which is made before an upgrade is of the data before it.
      backup: async () => dump(database),
      close: () => app.close().then(() => database.close()),
    };
  } catch (error) {
    await database.close();
    throw error;
  }
}

function message(
  token: string,
  body: object | undefined,
): { headers: Record<string, string>; body?: string } {
  return {
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
    body: body && JSON.stringify(body),
  };
}

function answerOf<Answer>(status: number, text: string): Answer {
  let answer;
  try {
    answer = status === 204 ? undefined : JSON.parse(text);
  } catch {
    throw new StartError(`The server answered ${status}, and not as Patchbay does. Check PATCHBAY_URL.`);
  }
  if (status >= 400) throw new StartError(answer?.detail ?? `The server answered ${status}.`);
  return answer;
}
