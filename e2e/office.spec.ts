import { signIn } from '../cypress/journeys/signIn';
import {
  button,
  choose,
  click,
  element,
  fill,
  inside,
  notSee,
  see,
  text,
  visit,
} from '../cypress/journeys/steps';
import { findChromium } from './support/chromium';
import { faultsOf } from './support/faultsOf';
import { newOffice } from './support/newOffice';
import { perform } from './support/perform';
import { tryCall } from './support/screens/office';
import { expect, test } from './support/test';

test.use({
  launchOptions: {
    executablePath: findChromium(),
    args: ['--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream'],
  },
});

const save = click(button('Save'));

test('staff set up an office, record its prompt, and try its calls', async ({ page, portal }) => {
  const { flows, number, staff, base } = await newOffice(portal.url);
  await perform(page, [
    ...signIn('partner'),
    visit(flows),
    see(text('Dead end')),
    click(button('Set up an office')),
    choose('Main number', number.number_display),
    choose('Add a member', 'Ann (101)'),
    click(button('Set up')),
    see(text('Has no prompt')),
    ...tryCall('2027-01-04T10:00', '1'),
    see(text('It rings at Front desk (600) for 20 seconds.')),
    ...tryCall('2027-09-06T10:00'),
    see(text('Office hours · Holiday → Voicemail: Office mailbox (800)')),
    click(button('Menu Main menu')),
    click(button('Record')),
    click(button('Start recording')),
  ]);
  await page.waitForTimeout(2000);
  await perform(page, [
    click(button('Stop')),
    click(inside(element('dialog', 'Record a prompt'), button('Save'))),
    see(button('Play Prompt')),
  ]);
  const [menu] = (await staff.get(`${base}/menus`)).data;
  const bytesASecond = 16_000;
  expect((await staff.get(`/v2/menus/${menu.id}/prompt/audio`)).length).toBeGreaterThan(bytesASecond);
});

test('a way is repointed by keyboard, and a loop is marked before it is saved', async ({ page, portal }) => {
  const { flows, setUp, staff } = await newOffice(portal.url);
  const { ring_group_id } = await setUp();
  const fallback = async () => (await staff.get(`/v2/ring_groups/${ring_group_id}`)).fallback;
  await perform(page, [...signIn('partner'), visit(flows)]);
  const way = page.getByRole('button', { name: /^No answer, to/ });
  await page.getByRole('button', { name: 'Ring group · 600 Front desk' }).focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('combobox', { name: /No answer/ })).toBeFocused();
  await page.keyboard.type('Menu');
  await expect(page.getByText('In a loop')).toHaveCount(2);
  await expect(page.getByText(/^A loop/)).toBeVisible();
  expect(await fallback()).toBe('voicemail');

  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(way).toBeFocused();
  expect(await fallback()).toBe('menu');
});

test('a new step is added at a key, and nobody saves over a change that they have not seen', async ({
  page,
  portal,
}) => {
  const { flows, setUp, staff, base } = await newOffice(portal.url);
  const { menu_id, schedule_id } = await setUp();
  await perform(page, [
    ...signIn('partner'),
    visit(flows),
    click(button('Add a key')),
    click(button('New mailbox')),
    fill('Extension', '801'),
    fill('Name', 'Lab'),
    click(inside(element('dialog', 'Add mailbox'), button('Save'))),
    notSee(element('dialog', /./)),
    save,
    see(text('Call flow saved')),
    click(button(/^Closed, to/)),
    choose('Office hours · Closed', 'Line: Bob (102)'),
  ]);
  expect((await staff.get(`/v2/menus/${menu_id}`)).keys[3]).toMatchObject({
    type: 'voicemail',
    extension: '801',
  });

  await staff.put(`${base}/schedules/${schedule_id}`, { closed: { type: 'hang_up' } });
  await perform(page, [save, see(text('Someone else has changed this.'))]);
  expect((await staff.get(`/v2/schedules/${schedule_id}`)).closed).toEqual({ type: 'hang_up' });
});

test("keys that staff lay out are in the phone's file", async ({ page, portal }) => {
  const { device, staff } = await newOffice(portal.url);
  const second = element('group', 'Key 2');
  await perform(page, [
    ...signIn('partner'),
    visit(`/devices?device=${device.id}`),
    click(element('tab', 'Keys')),
    click(button('Add a key')),
    choose('Extension', 'Bob (102)'),
    click(button('Add a key')),
    { ...choose('Function', 'Park'), target: inside(second, { label: 'Function' }) },
    click(button('Save keys')),
    see(text('Keys saved')),
  ]);
  expect(await faultsOf(page)).toEqual([]);
  const { url } = await staff.get(`/v2/devices/${device.id}/provisioning`);
  const file = await (await fetch(`${url}${device.mac}.cfg`)).text();
  expect(file.match(/^linekey\.[23]\.value.*/gm)).toEqual(['linekey.2.value = 102', 'linekey.3.value = *51']);
});
