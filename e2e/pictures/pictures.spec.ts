// Retakes the manual's pictures from a new demo.
import { createServer } from 'node:http';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { openCustomer, openOffice } from '../../cypress/journeys/rights';
import { signIn } from '../../cypress/journeys/signIn';
import { button, click, element, heading, region, see, visit } from '../../cypress/journeys/steps';
import { newOffice } from '../support/newOffice';
import { perform } from '../support/perform';
import { Portal, root } from '../support/Portal';
import { openDemoFlow, openDemoQueue, tryCall } from '../support/screens/office';
import { openDiagnosis } from '../support/screens/phone';
import { rowsShown } from '../support/screens/Tour';
import { patchbay } from '../support/team';
import { expect, test } from '../support/test';
import { apiAs } from '../telephony/support/api';

async function take(page: Page, name: string) {
  await page.waitForLoadState('networkidle');
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(root, 'docs/images', `${name}.png`), animations: 'disabled' });
}

test.use({ contextOptions: { reducedMotion: 'reduce' }, timezoneId: 'America/Chicago' });

test("staff's screens", async ({ page, portal }) => {
  await perform(page, [...signIn('partner'), see(region('Trends'))]);
  await expect(page.locator('canvas')).toBeVisible();
  await take(page, 'overview');

  await perform(page, [visit('/customers'), rowsShown]);
  await take(page, 'customers');

  await perform(page, [visit('/cdrs'), rowsShown]);
  await take(page, 'calls');

  await perform(page, [visit('/ring_groups'), rowsShown]);
  await page.getByRole('table').getByRole('link').first().click();
  await page.getByRole('region', { name: 'Current customer' }).getByRole('link').first().click();
  await perform(page, [see(region('Linked Devices'))]);
  await take(page, 'customer');

  await perform(page, [visit('/phone-lines/customer'), rowsShown]);
  await take(page, 'lines');

  const staff = await apiAs(portal.url, 'support@demo.example');
  const [line] = (await staff.get('/v2/phone_lines?mode=voice&sort=number&limit=1')).data;
  await staff.put(`/v2/customers/${line.customer_id}/phone_lines/${line.id}/call_forwarding`, {
    always_enabled: true,
    always: '5125550142',
  });
  await perform(page, [visit('/audit'), see(heading('Audit Trail')), rowsShown]);
  await take(page, 'audit');
});

test("an office's screens", async ({ page, portal }) => {
  await perform(page, [...signIn('partner'), ...openDemoQueue]);
  await take(page, 'queue');
  await page.setViewportSize({ width: 1440, height: 1080 });
  await perform(page, [...openDemoFlow, ...tryCall('2027-01-05T10:00', '1')]);
  await take(page, 'flow');

  const { staff, device, base } = await newOffice(portal.url);
  const [, bob] = (await staff.get(`${base}/extensions?sort=extension`)).data;
  const keys = [
    { type: 'lamp', extension_id: bob.id },
    { type: 'park', slot: 1 },
    { type: 'speed_dial', number: '512-555-0142', label: 'Lab' },
  ];
  await staff.put(`/v2/devices/${device.id}/keys`, { keys });
  await page.setViewportSize({ width: 1440, height: 720 });
  await perform(page, [
    visit(`/devices?device=${device.id}`),
    click(element('tab', 'Keys')),
    see(button('Save keys')),
  ]);
  await take(page, 'keys');
});

test("a line's diagnosis", async ({ page, portal }) => {
  const staff = await apiAs(portal.url, 'partner@demo.example');
  const [line] = (await staff.get('/v2/phone_lines?q=5125550145')).data;
  await staff.put(`/v2/customers/${line.customer_id}/phone_lines/${line.id}`, { do_not_disturb: true });
  await perform(page, [...signIn('partner'), ...openCustomer('Núñez Family Dental'), ...openDiagnosis]);
  await take(page, 'diagnosis');
});

test("an office's administrator", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 740 });
  await perform(page, [...signIn('manager'), ...openOffice]);
  await take(page, 'phone-office');
});

test("a webhook's deliveries", async ({ browser }) => {
  const receiver = createServer((_, response) => response.end()).listen(0, '127.0.0.1');
  const portal = await Portal.demo({ PATCHBAY_WEBHOOK_ALLOW: '127.0.0.1' });
  const staff = await apiAs(portal.url, 'partner@demo.example');
  const url = `http://127.0.0.1:${receiver.address().port}/hooks`;
  const { id } = await staff.post('/v2/webhooks', {
    url,
    description: 'CRM',
    events: ['customer.created', 'line.created', 'number.assigned'],
  });
  await newOffice(portal.url);
  const page = await browser.newPage({ baseURL: portal.url, viewport: { width: 1440, height: 640 } });
  await perform(page, [...signIn('partner'), visit(`/partner/settings?tab=webhooks&webhook=${id}`)]);
  await expect(page.getByText('Delivered', { exact: true })).toHaveCount(4);
  await page.screenshot({ path: join(root, 'docs/images/webhooks.png'), animations: 'disabled' });
  receiver.close();
  await portal.discard();
});

test("a team's screens", async ({ page, portal }) => {
  const printed = await patchbay(portal.env, 'remote', 'publish', 'server/fixtures/mf-reports', '--preview');
  await perform(page, [
    ...signIn('partner'),
    visit(/http\S+/.exec(printed)![0]),
    click(button('Start the preview')),
  ]);
  await page.setViewportSize({ width: 1440, height: 720 });
  await perform(page, [see(heading('Reports'))]);
  await take(page, 'preview');

  await page.setViewportSize({ width: 1200, height: 820 });
  await page.goto('/kit/gallery/?path=/docs/controls-button--docs');
  await expect(page.frameLocator('#storybook-preview-iframe').getByRole('table').first()).toBeVisible();
  await take(page, 'gallery');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 740 }, deviceScaleFactor: 2 });

  test("a customer's screens", async ({ page }) => {
    await perform(page, signIn('customer'));
    await take(page, 'phone-home');
    await perform(page, [visit('/voicemail'), see(heading('Voicemail'))]);
    await take(page, 'phone-voicemail');
  });
});
