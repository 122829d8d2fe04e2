import type { Browser, Page } from '@playwright/test';
import type { Visitor } from './site';
import { throttleNetwork } from './throttle';

/** What shows that a screen can be used, in Patchbay's markup and in react-admin's. No skeleton matches. */
export const usable = { signIn: 'input[type=password]', list: 'tbody input[type=checkbox]' };

export interface Load {
  /** From the start of the navigation to the end of the first frame that shows the screen. */
  ms: number;
  /** The scripts asked for before the screen was there, as sent. 1 kB is 1,000 bytes. */
  scriptKb: number;
  /** With those that the page goes on to fetch, by itself or once the pointer has moved. */
  idleScriptKb: number;
}

/** Opens an address in a browser with an empty cache, over the throttled network. */
export async function coldLoad(
  browser: Browser,
  visitor: Visitor,
  path: string,
  selector: string,
): Promise<Load> {
  const page = await browser.newPage(visitor);
  await throttleNetwork(page);
  await page.addInitScript(markAppearance, selector);
  // A new window keeps the browser busy for a while with its own toolbar.
  await page.waitForTimeout(1000);
  const scripts = recordScripts(page);
  // Not a locator, whose polling would take the processor from the page.
  const painted = page.waitForEvent('console', (message) => message.text() === 'painted');
  await page.goto(path, { waitUntil: 'commit' });
  await painted;
  // Some code is fetched at the user's first move.
  await page.mouse.move(1, 1);
  await page.waitForTimeout(300);
  await page.waitForLoadState('networkidle');

  const starts = await page.evaluate(() =>
    Object.fromEntries(performance.getEntries().map(({ name, startTime }) => [name, startTime])),
  );
  await page.close();
  const startOf = (name: string): number => starts[name] ?? 0;
  return {
    ms: startOf('painted'),
    scriptKb: kilobytes(scripts.filter(({ url }) => startOf(url) < startOf('rendered'))),
    idleScriptKb: kilobytes(scripts),
  };
}

/** Runs in the page. A timer that is set in an animation frame fires once that frame is drawn. */
function markAppearance(selector: string): void {
  new MutationObserver((_changes, observer) => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    performance.mark('rendered');
    requestAnimationFrame(() => setTimeout(() => console.debug(performance.mark('painted').name)));
  }).observe(document, { childList: true, subtree: true });
}

interface Script {
  url: string;
  headers: Record<string, string>;
}

function recordScripts(page: Page): Script[] {
  const scripts: Script[] = [];
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script')
      scripts.push({ url: response.url(), headers: response.headers() });
  });
  return scripts;
}

function kilobytes(scripts: Script[]): number {
  const sizes = scripts.map(({ url, headers }) => {
    if (headers['content-encoding'] !== 'br') throw new Error(`${url} was not sent as brotli.`);
    return Number(headers['content-length']);
  });
  return sizes.reduce((sum, size) => sum + size, 0) / 1000;
}
