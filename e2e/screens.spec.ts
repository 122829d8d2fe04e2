import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { screens } from './support/screens';
import { signIn } from '../cypress/journeys/signIn';
import { perform } from './support/perform';
import { expect, test } from './support/test';

const wcag22AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const views = {
  'on a laptop': { viewport: { width: 1440, height: 900 }, colorScheme: 'light' },
  'on a phone, in the dark': { viewport: { width: 375, height: 740 }, colorScheme: 'dark' },
} as const;

async function faultsOf(page: Page) {
  await expect(page.locator('h1')).toHaveCount(1);
  await expect(page.locator('[aria-busy=true], [role=status][aria-label=Loading]')).toHaveCount(0);
  const { violations } = await new AxeBuilder({ page }).withTags(wcag22AA).analyze();
  const scrollsSideways = await page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
  return [
    ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    ...(scrollsSideways ? ['The page scrolls sideways.'] : []),
  ];
}

for (const [view, options] of Object.entries(views)) {
  test.describe(view, () => {
    test.use({ ...options, contextOptions: { reducedMotion: 'reduce' } });

    for (const { title, account, stops } of screens) {
      test(`${title} meet WCAG 2.2 AA, and fit`, async ({ page }) => {
        test.slow();
        if (account) await perform(page, signIn(account));
        for (const [name, steps] of Object.entries(stops)) {
          await perform(page, steps);
          expect.soft(await faultsOf(page), name).toEqual([]);
        }
      });
    }
  });
}
