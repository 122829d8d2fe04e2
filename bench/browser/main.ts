// Measures the production build in Chromium, beside its rivals, and prints each figure with its target.
import { cpus } from 'node:os';
import type { Registry } from '@patchbay/shared-platform';
import { chromium } from '@playwright/test';
import { findChromium } from '../../e2e/support/chromium';
import { Portal } from '../../e2e/support/Portal';
import { startFront, type Build, type Front } from './front';
import { measureHeap } from './heap';
import { measureHover } from './hover';
import { measureInteractions } from './interactions';
import { measureLoading } from './loading';
import { printFigures } from '../report';
import { buildOneBundle } from './rivals/oneBundle';
import { buildReactAdmin, reactAdminAt } from './rivals/reactAdmin';
import { patchbayAt, staffMember } from './site';
import { runs } from '../statistics';
import { network } from './throttle';

const browser = await chromium.launch({ executablePath: findChromium() });
const portal = await Portal.start();
const fronts: Front[] = [];

async function serve(build?: Build): Promise<string> {
  const front = await startFront(portal.url, build);
  fronts.push(front);
  return front.url;
}

try {
  console.log('Building the rivals…');
  const registry: Registry = await (await fetch(`${portal.url}/registry.json`)).json();
  const sites = {
    patchbay: patchbayAt(await serve()),
    oneBundle: patchbayAt(await serve(await buildOneBundle(registry))),
    reactAdmin: reactAdminAt(await serve(buildReactAdmin())),
  };

  console.log(`Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0]?.model}.`);
  console.log(
    `A ${network.roundTripMs} ms round trip, ${network.megabitsPerSecond} Mbit/s, medians of ${runs} runs.`,
  );
  const visitor = await staffMember(browser, sites.patchbay);
  printFigures([
    ...(await measureLoading(browser, sites)),
    ...(await measureHover(browser, visitor)),
    ...(await measureInteractions(browser, visitor)),
    ...(await measureHeap(browser, visitor)),
  ]);
} finally {
  await browser.close();
  for (const front of fronts) front.close();
  await portal.discard();
}
