import type { Browser } from '@playwright/test';
import { budgets, scriptFigure } from './budgets';
import { coldLoad, usable, type Load } from './coldLoad';
import { atMost, type Figure } from '../report';
import { staffMember, stranger, type Site } from './site';
import { median, runs } from '../statistics';

export type Sites = Record<'patchbay' | 'oneBundle' | 'reactAdmin', Site>;

/** A cold deep link to the customers list on each site, and the JavaScript that it and signing in take. */
export async function measureLoading(browser: Browser, sites: Sites): Promise<Figure[]> {
  const contestant = async (site: Site): Promise<{ loads: Load[]; run: () => Promise<void> }> => {
    const visitor = await staffMember(browser, site);
    const load = (): Promise<Load> => coldLoad(browser, visitor, site.listPath, usable.list);
    // The first load warms the server, and does not count.
    await load();
    const loads: Load[] = [];
    return { loads, run: async () => void loads.push(await load()) };
  };
  const patchbay = await contestant(sites.patchbay);
  const oneBundle = await contestant(sites.oneBundle);
  const reactAdmin = await contestant(sites.reactAdmin);

  const order = [patchbay, oneBundle, reactAdmin];
  for (let round = 0; round < runs; round++) {
    for (const { run } of order) await run();
    order.push(...order.splice(0, 1));
  }
  const signIn = await coldLoad(browser, stranger(sites.patchbay), sites.patchbay.signInPath, usable.signIn);

  return [
    ratioFigure('Cold deep link to rows, against one bundle', patchbay.loads, oneBundle.loads, 1.05),
    ratioFigure('The same, against react-admin', patchbay.loads, reactAdmin.loads, 0.8),
    loadFigure('Patchbay', patchbay.loads),
    loadFigure('One bundle', oneBundle.loads),
    loadFigure('react-admin', reactAdmin.loads),
    scriptFigure('JavaScript before sign-in is usable', signIn.scriptKb, budgets.signIn),
    scriptFigure(
      'JavaScript before the first list shows rows',
      typical(patchbay.loads, 'scriptKb'),
      Math.min(budgets.list, typical(reactAdmin.loads, 'scriptKb')),
    ),
    {
      name: 'With what it fetches afterwards',
      measured: `${typical(patchbay.loads, 'idleScriptKb').toFixed(1)} kB`,
    },
  ];
}

function typical(loads: Load[], quantity: keyof Load): number {
  return median(loads.map((load) => load[quantity]));
}

function ratioFigure(name: string, ours: Load[], theirs: Load[], most: number): Figure {
  return atMost(name, typical(ours, 'ms') / typical(theirs, 'ms'), most);
}

function loadFigure(name: string, loads: Load[]): Figure {
  const times = loads.map(({ ms }) => Math.round(ms));
  const range = `${Math.min(...times)} to ${Math.max(...times)}`;
  return { name, measured: `${median(times)} ms (${range}), ${typical(loads, 'scriptKb').toFixed(1)} kB` };
}
