import { expect, test } from '@playwright/test';
import { faultsOf } from './support/faultsOf';

const screen = (content: string) =>
  `<html lang="en"><title>A screen</title><h1>A screen</h1>${content}</html>`;

test('the check of screens finds a missing label and a page that is too wide', async ({ page }) => {
  await page.setContent(screen('<label>Name <input></label>'));
  expect(await faultsOf(page)).toEqual([]);

  await page.setContent(screen('<input><p style="width: 200vw">Wide</p>'));
  expect(await faultsOf(page)).toEqual(['label: <input>', 'The page scrolls sideways.']);
});
