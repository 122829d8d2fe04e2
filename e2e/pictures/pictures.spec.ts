// Retakes the manual's pictures from a new demo.
import { createServer } from 'node:http';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { askWhatHappens, openTab } from '../../cypress/journeys/lines';
import { openCustomer, openOffice } from '../../cypress/journeys/rights';
import { signIn } from '../../cypress/journeys/signIn';
import {
  attach,
  button,
  choose,
  click,
  element,
  fill,
  first,
  heading,
  inside,
  link,
  region,
  see,
  text,
  visit,
  type Step,
} from '../../cypress/journeys/steps';
import { newOffice } from '../support/newOffice';
import { perform } from '../support/perform';
import { Portal, root } from '../support/Portal';
import { openDemoFlow, openDemoQueue, tryCall } from '../support/screens/office';
import { openDiagnosis } from '../support/screens/phone';
import { dialogShown, rowsShown } from '../support/screens/Tour';
import { patchbay } from '../support/team';
import { expect, test } from '../support/test';
import { apiAs } from '../telephony/support/api';

/** A palette more than halves the file. */
async function save(page: Page, name: string) {
  await sharp(await page.screenshot({ animations: 'disabled' }))
    .png({ palette: true, dither: 0 })
    .toFile(join(root, 'docs/images', `${name}.png`));
}

async function take(page: Page, name: string) {
  await page.waitForLoadState('networkidle');
  await page.mouse.move(0, 0);
  await save(page, name);
}

test.use({ contextOptions: { reducedMotion: 'reduce' }, timezoneId: 'America/Chicago' });

test("staff's screens", async ({ page, portal }) => {
  await perform(page, [...signIn('partner'), see(region('Trends'))]);
  await expect(page.locator('canvas')).toBeVisible();
  await take(page, 'overview');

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

const twoSeats = [
  'customer_email,business_name,name,extension,number',
  'office@acme.example,Acme Dental,Ada Núñez,101,737-555-0142',
  'office@acme.example,Acme Dental,Front Desk,102,737-555-0143',
].join('\n');

/** The pictures that need no data but the demo's: the window's height, and the steps after an owner's sign-in. */
const ownersScreens: Record<string, [number, Step[]]> = {
  device: [
    720,
    [
      visit('/devices?q=nunez+family&model_name=contains:ht8'),
      click(link(/^(\w\w:){5}/)),
      see(button('Port 1 settings')),
    ],
  ],
  'buy-numbers': [720, [visit('/add-number'), fill('Area Code', '512'), click(button('Search')), rowsShown]],
  porting: [720, [visit('/porting'), click(link('(406) 555-0121')), see(button('Edit order'))]],
  team: [560, [openTab('Team Members'), see(text('readonly@demo.example'))]],
  whitelabel: [720, [visit('/partner/settings'), openTab('Whitelabel'), see({ label: 'Sign-in host' })]],
  providers: [720, [visit('/partner/settings'), openTab('Providers'), see({ label: 'Send from' })]],
  import: [
    900,
    [
      visit('/imports?tab=seats'),
      attach('File', 'seats.csv', twoSeats),
      click(button('Preview')),
      see(button('Import 2 rows')),
    ],
  ],
  'bulk-change': [
    480,
    [
      visit('/phone-lines/all?q=nunez+family'),
      rowsShown,
      click(button('Change all')),
      choose('Setting', 'Do not disturb'),
      click(element('radio', 'On')),
      click(button('Preview')),
      see(button(/^Apply to/)),
    ],
  ],
  subscription: [
    620,
    [
      visit('/subscriptions/active?q=customer@demo.example'),
      click(link(/^Núñez Family Dental/)),
      see(element('group', 'Renewal')),
    ],
  ],
  invoice: [
    660,
    [
      visit('/invoices/open?q=nunez+family'),
      click(first(link(/^Núñez Family Dental/))),
      see(region('Charges')),
    ],
  ],
  accounting: [640, [visit('/invoices'), rowsShown, click(button('Accounting')), dialogShown]],
  aging: [640, [visit('/aging'), rowsShown]],
  taxes: [560, [visit('/taxes'), rowsShown]],
  'ring-group': [
    530,
    [
      visit('/ring_groups/all?q=600'),
      click(inside(element('row', /^Reception Adeyemi Plumbing/), link('Reception'))),
      see(region('Details')),
    ],
  ],
  'call-plan': [
    480,
    [
      visit('/phone-lines/voice_fax?q=nunez'),
      click(link(/^Front Desk|^\(\d{3}\) /)),
      ...askWhatHappens('212-555-0177'),
      see(element('list', 'Steps')),
    ],
  ],
};

for (const [name, [height, steps]] of Object.entries(ownersScreens))
  test(`an owner's screen: ${name}`, async ({ page }) => {
    await page.setViewportSize({ width: 1280, height });
    await perform(page, [...signIn('partner'), ...steps]);
    await take(page, name);
  });

test('a rate deck', async ({ page, portal }) => {
  const staff = await apiAs(portal.url, 'partner@demo.example');
  const { default_deck_id } = await staff.get('/v2/rating_settings');
  await page.setViewportSize({ width: 1280, height: 720 });
  await perform(page, [
    ...signIn('partner'),
    visit(`/rates/decks/${default_deck_id}`),
    fill('Number', '+44 7700 900123'),
    fill('Seconds', '61'),
    see(text(/for 120 s billed/)),
  ]);
  await take(page, 'rates');
});

test("a customer's faxes", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 640 });
  await perform(page, [...signIn('customer'), visit('/fax/all'), see(text('Failed'))]);
  await take(page, 'fax');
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
  await save(page, 'webhooks');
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

  test('the home page in Spanish', async ({ page, portal }) => {
    const customer = await apiAs(portal.url, 'customer@demo.example');
    const { identity } = await customer.get('/v2/me');
    await perform(page, signIn('customer'));
    await customer.post(`/v2/ext/user/${identity}/settings`, { language: 'es' });
    await page.reload();
    await expect(page.getByRole('switch', { name: 'Sígueme' }).first()).toBeVisible();
    await take(page, 'phone-spanish');
  });
});
