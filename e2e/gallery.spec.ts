import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './support/Portal';
import { expect, test } from './support/test';

const gallery = '/kit/gallery/';

test('each story of the gallery renders', async ({ page, request }) => {
  test.slow();
  const { entries } = await (await request.get(`${gallery}index.json`)).json();
  const stories = Object.values<{ id: string; type: string }>(entries).filter(({ type }) => type === 'story');
  expect(stories.length).toBeGreaterThan(0);

  await page.goto(`${gallery}iframe.html?id=${stories.pop()!.id}`);
  await expect(page.locator('#storybook-root > *').first()).toBeVisible();
  for (const { id } of stories) {
    // Loading the page anew for each would take a minute more.
    await page.evaluate(async (storyId) => {
      const channel = Object(globalThis).__STORYBOOK_ADDONS_CHANNEL__;
      const finished = new Promise((resolve) =>
        channel.on('storyFinished', (story) => story.storyId === storyId && resolve(story)),
      );
      channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
      await finished;
    }, id);
    await expect(page.locator('#storybook-root > div:not(:empty)'), id).toBeVisible();
    await expect(page.getByText('Unexpected Application Error'), id).toHaveCount(0);
  }
});

test('a component has its props, its source and both themes, and every slot is listed', async ({ page }) => {
  await page.goto(`${gallery}?path=/docs/controls-button--docs`);
  const docs = page.frameLocator('#storybook-preview-iframe');
  await expect(docs.getByRole('row', { name: /^writes/ })).toContainText(/read-only/i);
  await docs.getByText('Show code').first().click();
  await expect(docs.locator('pre.prismjs').first()).toContainText(
    /import \{ Button.*shared-ui\/core.*export const Secondary/s,
  );

  await page.getByRole('button', { name: /Theme/ }).click();
  await page.getByText('Dark', { exact: true }).click();
  await expect(docs.locator('html')).toHaveClass(/dark/);

  await page.getByRole('link', { name: 'Slots' }).click();
  const { slots } = JSON.parse(readFileSync(join(root, 'tooling/contract.generated.json'), 'utf8'));
  for (const slot of slots) await expect(docs.getByRole('heading', { name: slot })).toBeVisible();
});

test('the gallery cannot read what the portal keeps in the browser', async ({ page }) => {
  await page.goto(`${gallery}iframe.html`);
  await expect(page.evaluate(() => localStorage.length)).rejects.toThrow('sandboxed');
});
