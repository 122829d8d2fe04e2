import type { FastifyInstance } from 'fastify';
import { pino } from 'pino';
import { jobHandlers } from './api';
import { createApp } from './app';
import { originOf, readConfig, type Config } from './core/config';
import { openEmbedded } from './core/database/embedded/openEmbedded';
import { migrate } from './core/database/migrate';
import { openPostgres } from './core/database/postgres';
import { JobRunner } from './core/jobs/JobRunner';
import { keptSecret } from './core/secrets';
import { errorCode, errorMessage, StartError } from './core/StartError';
import { Sessions } from './identity/Sessions';
import { noCarrier } from './numbers/carrier/noCarrier';
import { simulatedCarrier } from './numbers/carrier/simulatedCarrier';
import { registerPortal } from './portal/registerPortal';

export interface ServeOptions {
  env: Record<string, string | undefined>;
  /** The folder that holds the built `shell` and `mf-*` packages. */
  portalRoot: string;
  demo: boolean;
}

export interface RunningServer {
  url: string;
  /** The demo's sign-ins, as lines to print. */
  notes: string[];
  /** Finishes the requests and the job in hand, then closes the database. */
  stop(): Promise<void>;
}

export async function serve({ env, portalRoot, demo }: ServeOptions): Promise<RunningServer> {
  const config = readConfig(env);
  const log = pino({ level: config.logLevel });
  const database = await (config.databaseUrl
    ? openPostgres(config.databaseUrl, log)
    : openEmbedded(config.dataDir, log));

  try {
    const services = {
      sessions: new Sessions(database, secretFor(config, demo)),
      carrier: demo ? simulatedCarrier : noCarrier,
    };
    await migrate(database.owner);
    const app = await createApp(database, services, log);
    await registerPortal(app, portalRoot, { demo });
    const url = await listen(app, config);

    const jobs = new JobRunner(database, jobHandlers(services), log);
    jobs.start();
    const stop = async (): Promise<void> => {
      await Promise.all([app.close(), jobs.stop()]);
      await database.close();
    };
    return { url, notes: [], stop };
  } catch (error) {
    await database.close();
    throw error;
  }
}

function secretFor({ secret, databaseUrl, dataDir }: Config, demo: boolean): string {
  if (secret) return secret;
  if (!databaseUrl || demo) return keptSecret(dataDir, 'secret');
  throw new StartError('Set PATCHBAY_SECRET, the same on every server that uses this DATABASE_URL.');
}

async function listen(app: FastifyInstance, { host, port }: Config): Promise<string> {
  try {
    await app.listen({ host, port });
  } catch (cause) {
    if (errorCode(cause) === 'EADDRINUSE') {
      throw new StartError(`Port ${port} is already in use. Stop what is using it, or set PORT.`);
    }
    throw new StartError(`Cannot listen on HOST ${host}, PORT ${port}: ${errorMessage(cause)}.`, { cause });
  }
  // With PORT=0 the system chooses.
  const address = app.server.address();
  return originOf(host, typeof address === 'object' && address ? address.port : port);
}
