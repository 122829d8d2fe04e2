import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, type Page } from '@playwright/test';
import type { RunOptions } from 'axe-core';

declare const axe: typeof import('axe-core');

const axeSource = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const wcag22AA: RunOptions = {
  runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
  // Describing each element that passes takes longer than the checks.
  resultTypes: ['violations'],
};

/** Waits for the screen to load, and lists where it breaks WCAG 2.2 AA or does not fit. */
export async function faultsOf(page: Page): Promise<string[]> {
  // A look can fall between two renders, as when a tab is selected and its panel is a frame behind. A real fault stays.
  return (await look(page)).length > 0 ? look(page) : [];
}

async function look(page: Page): Promise<string[]> {
  await expect(page.locator('h1')).toHaveCount(1);
  const loading = '[aria-busy=true], [role=status]:is([aria-label=Loading], [aria-label=Cargando])';
  await expect(page.locator(loading)).toHaveCount(0);

  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axeSource);
  return page.evaluate(async (options) => {
    await new Promise(requestAnimationFrame);
    const { violations } = await axe.run(options);
    return [
      ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      ...(document.documentElement.scrollWidth > innerWidth ? ['The page scrolls sideways.'] : []),
    ];
  }, wcag22AA);
}
