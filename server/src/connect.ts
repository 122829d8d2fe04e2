// How an operator's command reaches the API: through the running server, or else in its own process.
import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { createApp } from './app';
import { readConfig, type Config } from './core/config';
import { migrate } from './core/database/migrate';
import { openDatabase } from './core/database/open';
import { createLog } from './core/log';
import { StartError } from './core/StartError';
import { dump } from './operations/backup/dump';
import { createServices } from './services';

type Environment = Record<string, string | undefined>;
type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

export interface RunningAt {
  url: string;
  token: string;
}

export interface OpenDatabase {
  send(method: Method, path: string, body?: object): Promise<Response>;
  backup(): Promise<Readable>;
  close(): Promise<void>;
}

/** A running server keeps its address in this file of its data folder. */
export const addressFile = 'address';

/** With `mayCreate`, a data folder that has no database yet gets one. */
export async function connect(
  env: Environment,
  { mayCreate = false } = {},
): Promise<RunningAt | OpenDatabase> {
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
    return { url, token };
  }

  const token = given ?? kept('operator-token');
  if (address && token && (await isAnswering(address))) return { url: address, token };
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

/** The same routes, checks and log as over HTTP. Whoever can open the database is its operator. */
async function inProcess(config: Config): Promise<OpenDatabase> {
  const log = createLog('error', process.stderr);
  const database = await openDatabase(config, log);
  try {
    let migrated: Promise<void> | undefined;
    const operatorToken = randomUUID();
    const app = await createApp(createServices(database, { ...config, operatorToken }, randomUUID()), log);
    return {
      async send(method, url, body) {
        await (migrated ??= migrate(database.owner));
        const headers = { authorization: `Bearer ${operatorToken}`, 'content-type': 'application/json' };
        const response = await app.inject({ method, url, headers, body: body && JSON.stringify(body) });
        return new Response(response.body || null, { status: response.statusCode });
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
