import { once } from 'node:events';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import type { Logger } from 'pino';
import { operationsOf } from './api';
import { createApp } from './app';
import { addressFile } from './connect';
import { originOf, readConfig, type Config } from './core/config';
import { migrate } from './core/database/migrate';
import { openDatabase } from './core/database/open';
import { createLog } from './core/log';
import { JobRunner } from './core/jobs/JobRunner';
import { Scheduler } from './core/jobs/Scheduler';
import { SummaryKeeper } from './core/list/SummaryKeeper';
import { keptSecret } from './core/secrets';
import { errorCode, errorMessage, StartError } from './core/StartError';
import { Sampler } from './dashboard/Sampler';
import { demoPassword, refuseKnownPassword, signInNotes } from './demo/accounts';
import { refuseRealData, seedDemo } from './demo/seed';
import { SimulatedSwitch } from './demo/SimulatedSwitch';
import { jobHandlers } from './jobHandlers';
import { FaxListener } from './messages/fax/mail/FaxListener';
import { sealBarePinsOnce } from './operations/storedPins';
import { claimSecret, replaceSecret } from './operations/secretCheck';
import { registerPortal } from './portal/registerPortal';
import { adoptBundled } from './remotes/bundled';
import { createServices, type Services } from './services';
import { SwitchWatcher } from './switch/SwitchWatcher';

export interface ServeOptions {
  env: Record<string, string | undefined>;
  /** The folder that holds the built `shell` and `mf-*` packages. */
  portalRoot: string;
  demo: boolean;
  /** Starts although the data is encrypted under another secret, and makes this one the database's. */
  newSecret?: boolean;
}

export interface RunningServer {
  url: string;
  /** The demo's sign-ins, as lines to print. */
  notes: string[];
  /** Finishes the requests and the jobs in hand, then closes the database. */
  stop(): Promise<void>;
}

export async function serve({ env, portalRoot, demo, newSecret }: ServeOptions): Promise<RunningServer> {
  const config = readConfig(env, demo);
  const password = demo ? demoPassword(env.PATCHBAY_DEMO_PASSWORD, config.host) : undefined;
  await checkPort(config, webPort);
  if (config.faxListener) await checkPort(config.faxListener, faxPort);
  const log = createLog(config.logLevel);
  const database = await openDatabase(config, log);
  let faxListener: FaxListener | undefined;

  try {
    const secret = secretFor(config);
    const services = createServices(
      database,
      {
        ...config,
        switchToken: config.switchToken ?? keptToken(config, 'switch-token'),
        operatorToken: config.operatorToken ?? keptToken(config, 'operator-token'),
      },
      secret,
    );
    await migrate(database.owner);
    await (password ? refuseRealData(database) : refuseKnownPassword(database));
    if (newSecret) await replaceSecret(database, secret, config.oldSecret);
    if (!(await claimSecret(database, secret))) throw wrongSecret(config);
    await sealBarePinsOnce(database, services.pins);
    if (password) await seedDemo(database, services.pins, password);
    services.metrics.watchProcess();
    const app = await createApp(services, log);
    await adoptBundled(database, { root: portalRoot, operations: operationsOf(services) }, log);
    await registerPortal(app, database.as(null), {
      root: portalRoot,
      demo,
      api_url: config.apiUrl,
      sipServer: config.sipServer,
    });
    faxListener = await listenForFaxes(services, log);
    const url = await listen(app, config);
    const address = join(config.dataDir, addressFile);
    if (existsSync(config.dataDir)) writeFileSync(address, url);

    const handlers = jobHandlers(services);
    const routines = [
      new JobRunner(database, handlers, log),
      new Scheduler(database.as(null), handlers, log),
      new Sampler(database.as(null), log),
      new SummaryKeeper(database.summaries, log),
      new SwitchWatcher(services, log),
    ];
    routines.forEach((routine) => routine.start());
    const simulator = demo ? new SimulatedSwitch(database.as(null), services.switches, log) : undefined;
    simulator?.start();
    const stop = async (): Promise<void> => {
      rmSync(address, { force: true });
      await Promise.all([app.close(), faxListener?.close(), ...routines.map((routine) => routine.stop())]);
      // Only now, because a request in hand may have been waiting for it.
      await simulator?.stop();
      await database.close();
    };
    return { url, notes: password ? signInNotes(password) : [], stop };
  } catch (error) {
    await faxListener?.close();
    await database.close();
    throw error;
  }
}

function secretFor({ secret, databaseUrl, dataDir, demo }: Config): string {
  if (secret) return secret;
  if (!databaseUrl || demo) return keptSecret(dataDir, 'secret');
  throw new StartError('Set PATCHBAY_SECRET, the same on every server that uses this DATABASE_URL.');
}

function wrongSecret({ secret, dataDir }: Config): StartError {
  const source = secret ? 'PATCHBAY_SECRET' : `the one in ${join(dataDir, 'secret')}`;
  return new StartError(
    `The data is encrypted under another secret than ${source}. Set PATCHBAY_SECRET to that secret; if it is lost, see "patchbay serve --help".`,
  );
}

/** Servers that share a database share no data folder, so each would make up a different token. */
function keptToken({ databaseUrl, dataDir, demo }: Config, name: string): string | undefined {
  return !databaseUrl || demo ? keptSecret(dataDir, name) : undefined;
}

interface Address {
  host: string;
  port: number;
}

/** The variables that set an address. */
type Settings = Record<keyof Address, string>;

const webPort: Settings = { host: 'HOST', port: 'PORT' };
const faxPort: Settings = { host: 'PATCHBAY_FAX_HOST', port: 'PATCHBAY_FAX_PORT' };

/** A first start migrates and seeds for some seconds, which is a long wait to learn that the port is taken. */
async function checkPort({ host, port }: Address, settings: Settings): Promise<void> {
  const probe = createServer((socket) => socket.destroy()).listen({ host, port });
  await once(probe, 'listening').catch(cannotListen({ host, port }, settings));
  await once(probe.close(), 'close');
}

async function listen(app: FastifyInstance, config: Config): Promise<string> {
  const { host, port } = config;
  await app.listen({ host, port }).catch(cannotListen(config, webPort));
  // With PORT=0 the system chooses.
  const address = app.server.address();
  return originOf(host, typeof address === 'object' && address ? address.port : port);
}

async function listenForFaxes(services: Services, log: Logger): Promise<FaxListener | undefined> {
  const { faxDomain, faxListener: settings } = services.config;
  if (!faxDomain || !settings) return undefined;
  const listener = new FaxListener(services, { domain: faxDomain, ...settings }, log);
  const port = await listener.listen().catch(cannotListen(settings, faxPort));
  log.info(`Mail for ${faxDomain} is taken on ${settings.host}, port ${port}`);
  return listener;
}

function cannotListen({ host, port }: Address, settings: Settings): (cause: unknown) => never {
  return (cause) => {
    if (errorCode(cause) === 'EADDRINUSE') {
      throw new StartError(`Port ${port} is already in use. Stop what is using it, or set ${settings.port}.`);
    }
    throw new StartError(
      `Cannot listen on ${settings.host} ${host}, ${settings.port} ${port}: ${errorMessage(cause)}.`,
      { cause },
    );
  };
}
