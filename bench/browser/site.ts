import type { Browser, BrowserContextOptions } from '@playwright/test';
import { demoPassword } from '../../cypress/journeys/signIn';

/** An application under measurement: Patchbay, or a rival on Patchbay's API. */
export interface Site {
  url: string;
  signInPath: string;
  listPath: string;
}

/** What a new browser needs to open a site. */
export type Visitor = BrowserContextOptions;

export function patchbayAt(url: string): Site {
  return { url, signInPath: '/pages/auth/login', listPath: '/customers' };
}

export function stranger({ url }: Site): Visitor {
  return { baseURL: url, viewport: { width: 1440, height: 900 } };
}

/** Signs in through the site's own form, and keeps what that stored, but nothing of the cache. */
export async function staffMember(browser: Browser, site: Site): Promise<Visitor> {
  const page = await browser.newPage(stranger(site));
  await page.goto(site.signInPath);
  await page.getByRole('textbox', { name: /Email|Username/ }).fill('partner@demo.example');
  await page.locator('input[type=password]').fill(demoPassword);
  await page.getByRole('button', { name: 'Sign in', exact: true }).click();
  await page.waitForURL((url) => !url.href.includes(site.signInPath));
  const storageState = await page.context().storageState();
  await page.close();
  return { ...stranger(site), storageState };
}
