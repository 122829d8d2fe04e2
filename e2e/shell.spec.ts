import { signIn } from '../cypress/journeys/signIn';
import {
  arrive,
  button,
  click,
  element,
  heading,
  navigate,
  notSee,
  region,
  reload,
  see,
  visit,
} from '../cypress/journeys/steps';
import { perform } from './support/perform';
import { expect, test } from './support/test';

test('a revoked token clears local storage and leads to sign-in', async ({ page, request }) => {
  await perform(page, [...signIn('partner'), see(region('SIP Devices'))]);
  const token = await page.evaluate(() => localStorage.getItem('patchbay.token'));
  await request.post('/v2/auth/logout', { headers: { authorization: `Bearer ${token}` } });

  await perform(page, [visit('/customers'), arrive(/login$/)]);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('signing out in one tab signs out the others', async ({ page, context }) => {
  await perform(page, signIn('partner'));
  const other = await context.newPage();
  await perform(other, [
    visit('/customers'),
    click(button(/^Account:/)),
    click(element('menuitem', 'Logout')),
  ]);
  await perform(page, [arrive(/login$/)]);
});

test('the Viewing banner belongs to one tab, outlasts a reload, and clears back to the list', async ({
  page,
  context,
}) => {
  await perform(page, [...signIn('partner'), navigate('Customers')]);
  const first = page.getByRole('table').getByRole('link').first();
  const name = await first.innerText();
  await first.click();
  await perform(page, [see(region('Current customer')), visit('/devices/customer'), reload()]);
  await expect(page.getByRole('region', { name: 'Current customer' })).toContainText(`Viewing: ${name}`);

  await perform(await context.newPage(), [visit('/devices/customer'), arrive(/^\/devices\/active$/)]);
  await perform(page, [
    click(button('Clear current customer')),
    see(heading('Customers')),
    notSee(region('Current customer')),
  ]);
});

test('while a customer is viewed, lists open on them, and a page that shows everyone says so', async ({
  page,
}) => {
  const banner = page.getByRole('region', { name: 'Current customer' });
  await perform(page, [...signIn('partner'), navigate('Customers')]);
  await page.getByRole('table').getByRole('link').first().click();
  await perform(page, [
    see(region('Current customer')),
    navigate('Devices'),
    arrive(/^\/devices\/customer$/),
  ]);
  await expect(banner).not.toContainText('all customers');

  await perform(page, [visit('/phone-lines')]);
  await expect(banner).toContainText('This page shows all customers.');
  await banner.getByRole('link', { name: 'Show only theirs' }).click();
  await perform(page, [arrive(/^\/phone-lines\/customer$/)]);
});

test('an unknown address shows the not-found page, and an unknown filter the default', async ({ page }) => {
  await perform(page, [...signIn('partner'), visit('/no/such/page'), see(heading('Page not found'))]);
  await perform(page, [visit('/customers/imaginary'), arrive(/^\/customers$/), see(heading('Customers'))]);
});

test('the dark theme is remembered', async ({ page }) => {
  await perform(page, [
    ...signIn('partner'),
    click(button('Appearance')),
    click(element('menuitemradio', 'Dark')),
    reload(),
  ]);
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});

test('/docs shows the API', async ({ page }) => {
  await perform(page, [visit('/docs'), see(heading(/Patchbay API/))]);
});
