import type { Browser } from '@playwright/test';
import { usable } from './coldLoad';
import type { Figure } from '../report';
import type { Visitor } from './site';
import { median } from '../statistics';
import { throttleNetwork } from './throttle';

/** A list of each other remote that staff have a link to. */
const paths = ['/devices', '/numbers', '/phone-lines', '/plans'];
/** How long the pointer rests on a link before the click. */
const hoverMs = 300;

interface Opening {
  /** The scripts that arrived between the click and the rows. */
  lateScripts: number;
  /** From the pointer's arrival to that of the last script. */
  codeMs: number;
}

export async function measureHover(browser: Browser, visitor: Visitor): Promise<Figure[]> {
  const openings: Opening[] = [];
  for (const path of paths) openings.push(await open(browser, visitor, path));
  const late = openings.reduce((sum, { lateScripts }) => sum + lateScripts, 0);
  return [
    {
      name: `Opening ${paths.length} other remotes after a ${hoverMs} ms hover`,
      measured: `${late} scripts waited for`,
      target: { text: 'none', met: late === 0 },
    },
    {
      name: 'Hover to the last script',
      measured: `${median(openings.map(({ codeMs }) => codeMs)).toFixed(0)} ms`,
    },
  ];
}

async function open(browser: Browser, visitor: Visitor, path: string): Promise<Opening> {
  const page = await browser.newPage(visitor);
  await throttleNetwork(page);
  await page.goto('/customers');
  await page.locator(usable.list).first().waitFor();
  await page.waitForLoadState('networkidle');
  await page.evaluate(() => {
    for (const type of ['pointerover', 'click'])
      addEventListener(type, () => performance.mark(type), { capture: true, once: true });
  });

  await page.locator(`nav a[href="${path}"]`).hover();
  await page.waitForTimeout(hoverMs);
  await page.mouse.down();
  await page.mouse.up();
  await page.getByRole('table', { name: 'Customers' }).waitFor({ state: 'detached' });
  await page.locator('table[aria-busy=false]').waitFor();

  const opening = await page.evaluate(() => {
    const [hovered = NaN, clicked = NaN] = performance
      .getEntriesByType('mark')
      .map(({ startTime }) => startTime);
    const arrivals = performance
      .getEntriesByType('resource')
      .filter(({ name }) => name.endsWith('.js'))
      .map(({ startTime, duration }) => startTime + duration);
    return {
      lateScripts: arrivals.filter((arrival) => !(arrival < clicked)).length,
      codeMs: Math.max(...arrivals) - hovered,
    };
  });
  await page.close();
  return opening;
}
