import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const wcag22AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Waits for the screen to load, and lists where it breaks WCAG 2.2 AA or does not fit. */
export async function faultsOf(page: Page): Promise<string[]> {
  await expect(page.locator('h1')).toHaveCount(1);
  const loading = '[aria-busy=true], [role=status]:is([aria-label=Loading], [aria-label=Cargando])';
  await expect(page.locator(loading)).toHaveCount(0);
  const { violations } = await new AxeBuilder({ page }).withTags(wcag22AA).analyze();
  const scrollsSideways = await page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
  return [
    ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    ...(scrollsSideways ? ['The page scrolls sideways.'] : []),
  ];
}
