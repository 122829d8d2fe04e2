import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { demoPassword, signIn } from '../cypress/journeys/signIn';
import { perform } from './support/perform';
import { Portal } from './support/Portal';
import { expect, test as base } from './support/test';

const switchToken = 'a-token-that-only-this-test-uses';

// A portal of its own, since the switch's token is a setting.
const test = base.extend({
  portal: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const portal = await Portal.demo({ PATCHBAY_SWITCH_TOKEN: switchToken });
      await use(portal);
      await portal.discard();
    },
    { scope: 'worker', timeout: 300_000 },
  ],
});

test('a call is priced, invoiced, and paid for on a phone', async ({ page, browser, request, portal }) => {
  const send = async (path: string, token?: string, data?: object) => {
    const headers = { authorization: `Bearer ${token}` };
    const response = await request.fetch(path, { method: data ? 'POST' : 'GET', data, headers });
    await expect(response, path).toBeOK();
    return response.status() === 204 ? undefined : response.json();
  };
  const { access_token: staff } = await send('/auth', '', {
    email: 'partner@demo.example',
    password: demoPassword,
  });
  const [customer] = (await send('/v2/customers?q=customer@demo.example', staff)).data;
  const [line] = (await send(`/v2/customers/${customer.id}/phone_lines`, staff)).data;
  const { user_id } = await send(
    `/v2/customers/${customer.id}/phone_lines/${line.id}/sip_credentials`,
    staff,
  );
  const call_id = randomUUID();
  const event = (type: string, secondsAgo: number, fields = {}) => ({
    ...{ id: randomUUID(), call_id, type, at: new Date(Date.now() - secondsAgo * 1000) },
    ...fields,
  });
  await send('/switch/v1/events', switchToken, [
    event('call.started', 630, { endpoint: user_id, from: line.number, to: '+447700900123' }),
    event('call.answered', 630),
    event('call.ended', 0, { cause: 'NORMAL_CLEARING' }),
  ]);

  await perform(page, signIn('partner'));
  await page.goto('/cdrs/all?q=447700900123');
  await page.getByRole('row').nth(1).getByRole('link').first().click();
  // Eleven minutes to a British mobile, at 12 cents.
  await expect(page.getByRole('region', { name: 'Price' })).toContainText('$1.32');

  await page.goto(`/customer/${customer.id}`);
  await page.getByRole('button', { name: 'Invoice Now' }).click();
  await expect(page.getByRole('region', { name: 'Charges' })).toContainText('International calls');
  await page.getByRole('button', { name: 'Finalize' }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Finalize' }).click();
  const title = page.getByRole('heading', { level: 1, name: /^INV-/ });
  const number = await title.innerText();

  const phone = await browser.newPage({ baseURL: portal.url, viewport: { width: 375, height: 740 } });
  await perform(phone, signIn('customer'));
  await phone.getByRole('link', { name: 'See invoices' }).click();
  await phone.getByRole('link', { name: number }).click();
  const downloaded = async (name: string) => {
    const [download] = await Promise.all([
      phone.waitForEvent('download'),
      phone.getByRole('button', { name }).click(),
    ]);
    return readFileSync(await download.path(), 'latin1');
  };
  expect(await downloaded('Download PDF')).toMatch(/^%PDF-/);
  expect(await downloaded('Call Detail (CSV)')).toMatch(/447700900123.*1\.32/);
  await phone.getByRole('button', { name: /^Pay / }).click();
  await phone.getByRole('button', { name: 'Simulate Payment' }).click();
  await expect(phone.getByText(/· Simulated$/)).toBeVisible();
  await expect(phone.getByRole('button', { name: /^Pay / })).toBeHidden();
  await phone.close();

  await page.reload();
  await expect(page.getByText('Paid', { exact: true })).toBeVisible();
});

test('staff record part of a payment, and it bounces', async ({ page }) => {
  await perform(page, signIn('partner'));
  await page.goto('/invoices/overdue');
  await page.getByRole('row').nth(1).getByRole('link').first().click();
  await page.getByRole('button', { name: 'Record Payment' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Amount').fill('1.25');
  await dialog.getByLabel('Reference').fill('4471-B');
  await dialog.getByRole('button', { name: 'Record Payment' }).click();
  const payment = page.getByRole('listitem').filter({ hasText: '4471-B' });
  await payment.getByRole('button', { name: 'Refund or Bounce' }).click();
  await page.getByRole('button', { name: 'Take Back Payment' }).click();
  await expect(payment).toContainText('1.25 taken back');
});
