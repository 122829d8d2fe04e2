// Prints how much JavaScript a browser with an empty cache fetches before each screen is usable.
import {
  chromium,
  type Browser,
  type BrowserContextOptions,
  type Page,
  type Response,
} from '@playwright/test';
import { signIn } from '../cypress/journeys/signIn';
import { findChromium } from '../e2e/support/chromium';
import { perform } from '../e2e/support/perform';
import { Portal } from '../e2e/support/Portal';

interface Screen {
  name: string;
  path: string;
  signedIn: boolean;
  budgetKb: number;
  usable: (page: Page) => Promise<void>;
}

const screens: Screen[] = [
  {
    name: 'Sign-in',
    path: '/pages/auth/login',
    signedIn: false,
    budgetKb: 210,
    usable: (page) => page.getByRole('button', { name: 'Sign in' }).waitFor(),
  },
  {
    name: 'First list',
    path: '/customers',
    signedIn: true,
    budgetKb: 290,
    usable: (page) => page.getByRole('table').getByRole('link').first().waitFor(),
  },
];

async function measure(browser: Browser, options: BrowserContextOptions, screen: Screen): Promise<number[]> {
  const page = await browser.newPage(options);
  const scripts: Response[] = [];
  page.on('response', (response) => response.request().resourceType() === 'script' && scripts.push(response));
  await page.goto(screen.path);
  await screen.usable(page);
  // Anything that the screen goes on to fetch by itself counts too.
  await page.waitForLoadState('networkidle');

  const sizes = scripts.map((response) => {
    const headers = response.headers();
    if (headers['content-encoding'] !== 'br') throw new Error(`${response.url()} was not sent as brotli.`);
    return Number(headers['content-length']);
  });
  await page.close();
  return sizes;
}

const browser = await chromium.launch({ executablePath: findChromium() });
const portal = await Portal.start();
try {
  const page = await browser.newPage({ baseURL: portal.url });
  await perform(page, signIn('partner'));
  const storageState = await page.context().storageState();

  console.log('JavaScript fetched with an empty cache, in kB (1,000 bytes) of brotli:\n');
  for (const screen of screens) {
    const sizes = await measure(
      browser,
      { baseURL: portal.url, ...(screen.signedIn && { storageState }) },
      screen,
    );
    const kb = sizes.reduce((sum, size) => sum + size, 0) / 1000;
    const verdict = kb <= screen.budgetKb ? 'within' : 'OVER';
    console.log(
      `  ${screen.name.padEnd(12)}${kb.toFixed(1)} kB in ${sizes.length} files, ${verdict} the budget of ${screen.budgetKb}`,
    );
    if (kb > screen.budgetKb) process.exitCode = 1;
  }
} finally {
  await browser.close();
  await portal.discard();
}
