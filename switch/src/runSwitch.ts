import { setMaxListeners } from 'node:events';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Agent } from './Agent';
import { Asterisk } from './asterisk/Asterisk';
import { serveCalls } from './asterisk/Channel';
import { writeConfiguration } from './asterisk/configuration';
import { readLinks } from './asterisk/links';
import { Manager } from './asterisk/Manager';
import { findProgram } from './asterisk/program';
import { keepDoing } from './keepDoing';
import { deliverEvents } from './outbox/deliverEvents';
import { Journal } from './outbox/Journal';
import { runCall } from './plans/runCall';
import { Portal } from './Portal';
import { readSettings } from './settings';
import { syncAccounts } from './sync/accounts';
import { reportBridgeRecordings } from './sync/bridgeRecordings';
import { obeyCommands } from './sync/commands';
import { syncLamps } from './sync/lamps';
import { reportRegistrations } from './sync/registrations';
import { tidyCache } from './sync/tidyCache';

export interface RunningSwitch {
  /** Lines to print. */
  notes: string[];
  /** Ends Asterisk, and with it the calls in progress. What has not been delivered is kept for the next start. */
  stop(): Promise<void>;
}

/** Writes Asterisk's configuration, starts it, and keeps it in step with the portal. */
export async function runSwitch(
  env: Record<string, string | undefined>,
  log: (message: string) => void,
): Promise<RunningSwitch> {
  const settings = readSettings(env);
  const program = findProgram(settings.asteriskRoot, env.PATH);
  for (const part of ['etc', 'media', 'cache'])
    mkdirSync(join(settings.folder, part), { recursive: true, mode: 0o700 });
  const links = await readLinks(settings.folder);

  const stopper = new AbortController();
  const stopping = stopper.signal;
  setMaxListeners(0, stopping);
  const agent: Agent = {
    settings,
    program,
    portal: new Portal(settings.portalUrl, settings.token, stopping),
    manager: new Manager(links.managerPort, links.secret),
    journal: new Journal(settings.folder),
    log,
    stopping,
  };

  // First, because a second agent on this folder fails here, before it has touched anything.
  const calls = await serveCalls(links, (channel) => runCall(agent, channel));
  const asterisk = new Asterisk(agent);
  try {
    writeConfiguration(settings, program, links);
    // Only an Asterisk that is at fault is stopped. One that an earlier agent left running still carries 911.
    await asterisk.keepRunning().catch(async (error: unknown) => {
      await asterisk.stop();
      throw error;
    });
  } catch (error) {
    calls.close();
    throw error;
  }

  const tasks = [
    keepDoing(agent, { task: 'Running Asterisk', everyMs: 500 }, () => asterisk.keepRunning()),
    ...[
      syncAccounts,
      reportRegistrations,
      syncLamps,
      obeyCommands,
      reportBridgeRecordings,
      deliverEvents,
      tidyCache,
    ].map((task) => task(agent)),
  ];
  const { listen, trunk, portalUrl } = settings;
  return {
    notes: [
      `Phones register at ${listen.host}:${listen.port}. The portal is at ${portalUrl}.`,
      trunk
        ? `Outside calls go through ${trunk.host}.`
        : 'There is no PATCHBAY_TRUNK, so no call can leave this switch, NOT EVEN TO 911.',
    ],
    async stop() {
      stopper.abort();
      await Promise.all(tasks);
      await asterisk.stop();
      calls.close();
    },
  };
}
