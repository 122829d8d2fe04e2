import { setMaxListeners } from 'node:events';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Agent } from './Agent';
import { Asterisk } from './asterisk/Asterisk';
import { serveCalls } from './asterisk/Channel';
import { writeConfiguration } from './asterisk/configuration';
import { readLinks, type Links } from './asterisk/links';
import { Manager } from './asterisk/Manager';
import { checkVersion, findProgram } from './asterisk/program';
import { passOnFaxes } from './fax/passOnFaxes';
import { Allowances } from './guard/Allowances';
import { blockGuessers } from './guard/blockGuessers';
import { askToHandOver, noteAgent } from './handOver';
import { keepDoing } from './keepDoing';
import { EmergencyCalls } from './live/EmergencyCalls';
import { InternationalMinutes } from './live/InternationalMinutes';
import { LiveCalls } from './live/LiveCalls';
import { watchCalls } from './live/watchCalls';
import { deliverEvents } from './outbox/deliverEvents';
import { deliverMedia } from './outbox/deliverMedia';
import { Journal } from './outbox/Journal';
import { tellHandOvers } from './outbox/tellHandOvers';
import { runCall } from './plans/runCall';
import { Portal } from './Portal';
import { Routing } from './routing/Routing';
import { readSettings } from './settings';
import { syncAccounts } from './sync/accounts';
import { obeyCommands } from './sync/commands';
import { syncHints } from './sync/hints';
import { syncLamps } from './sync/lamps';
import { reportRegistrations } from './sync/registrations';
import { syncSounds } from './sync/sounds';
import { tidyCache } from './sync/tidyCache';

export interface RunningSwitch {
  /** Lines to print. */
  notes: string[];
  /** Ends Asterisk, and with it the calls in progress. What has not been delivered is kept for the next start. */
  stop(): Promise<void>;
  /** Ends the agent alone. Calls go on, and new ones wait for the next agent. */
  handOver(): Promise<void>;
}

type Log = Agent['log'];

/** Writes Asterisk's configuration, starts or adopts it, and plans its calls. With `replace`, in a running agent's place. */
export async function runSwitch(
  env: Record<string, string | undefined>,
  log: Log,
  { replace = false } = {},
): Promise<RunningSwitch> {
  const settings = readSettings(env);
  const program = findProgram(settings.asteriskRoot, env.PATH);
  await checkVersion(program);
  for (const part of ['etc', 'media', 'cache', 'calls', 'sounds', 'faxes'])
    mkdirSync(join(settings.folder, part), { recursive: true, mode: 0o700 });
  const links = await readLinks(settings.folder);
  if (replace) await askToHandOver(settings.folder);

  const stopper = new AbortController();
  setMaxListeners(0, stopper.signal);
  const agent = createAgent({ settings, program, log, stopping: stopper.signal }, links);
  let loading: Promise<void> | undefined;
  const load = (): Promise<void> => (loading ??= loadState(agent));
  // First, because a second agent on this folder fails here, before it has touched anything.
  const closeCalls = await serveCalls(links, (channel) => load().then(() => runCall(agent, channel)));
  const asterisk = new Asterisk(agent);
  try {
    noteAgent(settings.folder);
    await load();
    await asterisk.startOrAdopt(writeConfiguration(settings, program, links));
  } catch (error) {
    closeCalls();
    throw error;
  }

  tellHandOvers(agent);
  const tasks = [
    keepDoing(agent, { task: 'Running Asterisk', everyMs: 500 }, () => asterisk.keepRunning()),
    keepDoing(agent, { task: 'Fetching settings' }, async () => void (await agent.routing.follow())),
    ...[
      syncAccounts,
      syncHints,
      syncSounds,
      watchCalls,
      blockGuessers,
      reportRegistrations,
      syncLamps,
      obeyCommands,
      deliverEvents,
      deliverMedia,
      passOnFaxes,
      tidyCache,
    ].map((task) => task(agent)),
  ];
  async function endTasks(): Promise<void> {
    stopper.abort();
    closeCalls();
    agent.manager.close();
    await Promise.all(tasks);
  }
  return { notes: notesOn(agent), handOver: endTasks, stop: () => endTasks().then(() => asterisk.stop()) };
}

function createAgent(given: Pick<Agent, 'settings' | 'program' | 'log' | 'stopping'>, links: Links): Agent {
  const { folder, portalUrl, token, trunk } = given.settings;
  const portal = new Portal(portalUrl, token, given.stopping);
  const minutes = new InternationalMinutes(join(folder, 'international.json'));
  const manager = new Manager(links.managerPort, links.secret);
  const emergencies = new EmergencyCalls(manager);
  return {
    ...given,
    portal,
    minutes,
    manager,
    emergencies,
    journal: new Journal(folder),
    routing: new Routing(folder, portal, trunk),
    calls: new LiveCalls(join(folder, 'calls'), minutes, emergencies),
    allowances: new Allowances(),
  };
}

async function loadState({ minutes, calls, routing }: Agent): Promise<void> {
  minutes.load();
  calls.load();
  await routing.load();
}

function notesOn({ settings: { listen, trunk, portalUrl }, program }: Agent): string[] {
  return [
    `Phones register at ${listen.host}:${listen.port}. The portal is at ${portalUrl}.`,
    trunk
      ? `Outside calls go through ${trunk.host}, unless their reseller has a trunk of its own.`
      : 'There is no PATCHBAY_TRUNK, so a reseller without a trunk of its own cannot call out, NOT EVEN TO 911.',
    ...(program.voices.es
      ? []
      : ['Asterisk has no Spanish prompts (asterisk-core-sounds-es-gsm), so every customer hears English.']),
  ];
}
