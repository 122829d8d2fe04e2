import type { Page } from '@playwright/test';
import { signIn } from '../cypress/journeys/signIn';
import { button, click, element, heading, notSee, reload, see, visit } from '../cypress/journeys/steps';
import { perform } from './support/perform';
import { expect, test } from './support/test';

const prefer = (choice: string) => [click(button('Appearance')), click(element('menuitemradio', choice))];
const toolbar = async (page: Page) => (await page.getByRole('banner').boundingBox())!;
const navigation = async (page: Page) =>
  (await page.getByRole('navigation', { name: 'Main' }).boundingBox())!;

// Chromium keeps the old width's styles if a rule is inserted in the frame of a resize, as while a page is drawing.
async function reopenAt(page: Page, width: number, height: number) {
  await page.setViewportSize({ width, height });
  await perform(page, [reload(), see(heading('Overview'))]);
}

test("staff choose the toolbar's place and colour and the page's width, and it is remembered", async ({
  page,
}) => {
  await perform(page, [...signIn('partner'), see(heading('Overview'))]);
  expect((await toolbar(page)).x).toBeGreaterThan(200);

  await perform(page, prefer('Full-width toolbar'));
  await expect.poll(() => toolbar(page)).toMatchObject({ x: 0, width: 1440 });

  await perform(page, [...prefer('Branded toolbar'), ...prefer('Boxed'), reload(), see(heading('Overview'))]);
  await expect(page.getByRole('banner').locator('> *').first()).toHaveCSS(
    'background-color',
    'rgb(79, 70, 229)',
  );
  expect(await toolbar(page)).toMatchObject({ x: 80, width: 1280 });
});

test('the sidebar folds under 1400 px, and is a drawer on a phone', async ({ page }) => {
  await perform(page, [...signIn('partner'), see(heading('Overview'))]);
  await reopenAt(page, 1400, 900);
  await expect.poll(async () => (await navigation(page)).width).toBeGreaterThan(150);
  await reopenAt(page, 1399, 900);
  await expect.poll(async () => (await navigation(page)).width).toBeLessThan(50);

  await reopenAt(page, 375, 740);
  await perform(page, [
    click(button('Open navigation')),
    click(element('link', 'Plans')),
    see(heading('Service Plans')),
  ]);
  await perform(page, [notSee(element('navigation', 'Main'))]);
});

test('the longest navigation, that of a business customer, fits a window of 900 px', async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await perform(page, [...signIn('partner'), visit('/customers/business')]);
  await page.getByRole('table').getByRole('link').first().click();
  await perform(page, [see(element('link', 'Locations'))]);
  const { y, height } = await navigation(page);
  expect(y + height).toBeLessThan(900);
});

test("a toast leaves a phone's navigation free", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 740 });
  await perform(page, [...signIn('customer'), visit('/settings')]);
  await page.route('**/v2/ext/user/*/settings', (route) =>
    route.fulfill({ json: { first_name: 'A', last_name: 'B' } }),
  );
  await page.getByLabel('First Name').fill('A');
  await page.getByRole('region', { name: 'General' }).getByRole('button', { name: 'Save' }).click();
  const { y, height } = await navigation(page);
  const toast = page.locator('[data-scope=toast][data-part=root]');
  await expect.poll(async () => (await toast.boundingBox())?.y).toBeGreaterThan(y + height);
});

test('the wizard has the toolbar alone', async ({ page }) => {
  await perform(page, [
    ...signIn('partner'),
    visit('/wizard/new-customer'),
    see(button(/^Account:/)),
    notSee(element('navigation', 'Main')),
  ]);
});

test('an end user has a row of links, whatever layout is stored', async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem('patchbay.preferences', '{"layout": "fullToolbar"}'));
  await perform(page, [...signIn('customer'), see(heading(/Welcome back/))]);
  expect(await navigation(page)).toMatchObject({ x: 0, width: 1440 });
});
