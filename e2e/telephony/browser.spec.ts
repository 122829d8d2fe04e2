import { button, click, element, link, see, text, visit } from '../../cypress/journeys/steps';
import { faultsOf } from '../support/faultsOf';
import { perform } from '../support/perform';
import { BarePhone } from './support/BarePhone';
import { BrowserPhone } from './support/BrowserPhone';
import { addOwnAddress } from './support/ownAddress';
import { expect, inEffect, register, test as base } from './support/test';

const test = base.extend<{ signedIn: (tone: number) => Promise<BrowserPhone> }>({
  signedIn: async ({ world }, use, info) => {
    info.slow();
    const removeAddress = addOwnAddress();
    const browsers: BrowserPhone[] = [];
    await use(async (tone) => browsers[browsers.push(await BrowserPhone.signIn(world.portal.url, tone)) - 1]);
    await Promise.all(browsers.map((browser) => browser.close()));
    removeAddress();
  },
});

test('a browser and a softphone hear each other both ways, and the browser holds and transfers', async ({
  world,
  seat,
  signedIn,
}) => {
  const [own, remote, colleague] = [await seat(), await seat(), await seat()];
  const login = await world.customer.post(`/v2/phone_lines/${remote.id}/softphones`, { name: 'Mobile' });
  await world.customer.post('/v2/contacts', { name: 'Aaron Remote', phone_number: `+${remote.number}` });
  await inEffect();
  const softphone = await register({ ...login, server: `${login.server}:${login.port}` }, 900);
  try {
    const desk = await colleague.plugIn();
    const browser = await signedIn(1100);
    const { page, panel } = browser;
    await browser.turnOn(own.id);
    await expect(panel.getByText(/no confirmed address for 911/)).toBeVisible();
    expect(await faultsOf(page)).toEqual([]);

    await page.keyboard.press('Escape');
    await perform(page, [click(link('Contacts')), click(button('Call Aaron Remote'))]);
    expect(await softphone.answer()).toContain(own.number);
    await Promise.all([browser.hears(softphone.tone), softphone.hears(browser.tone)]);

    await page.keyboard.press('Escape');
    await perform(page, [click(link('Home')), click(button('Phone, in a call'))]);
    await browser.press('7');
    expect(await softphone.next('CALL_DTMF_START')).toMatchObject({ param: '7' });
    await browser.press('Hold');
    await softphone.hearsMusic();
    await browser.press('Resume');
    softphone.say(1300);
    await browser.hears(1300);

    await browser.press('Transfer');
    await panel.getByLabel('Transfer to').fill(colleague.number);
    await browser.press('Transfer now');
    await desk.answer();
    await desk.hears(1300);
    await expect(panel.getByLabel('Number or extension')).toBeVisible();
    await desk.hangUp();
    await expect.poll(own.calls).toMatchObject([{ action: 'placed', result: 'connected' }]);
  } finally {
    await softphone.switchOff();
  }
});

test("two browser windows call each other, within their lines' rights, until they sign out", async ({
  seat,
  signedIn,
}) => {
  const [first, second] = [await seat(), await seat()];
  const [caller, callee] = [await signedIn(700), await signedIn(1100)];
  await caller.turnOn(first.id);
  await callee.turnOn(second.id);

  await caller.dial('011442079460000');
  await expect(caller.panel.getByText(/may not call this number/)).toBeVisible();
  await caller.dial('*43');
  await caller.hears(caller.tone);
  await caller.press('Hang up');

  await callee.page.reload();
  await expect(callee.page.getByRole('button', { name: 'Phone, on' })).toBeVisible({ timeout: 40_000 });
  await caller.dial(second.number);
  await callee.press('Decline');
  await expect(callee.panel.getByLabel('Number or extension')).toBeVisible();
  await caller.press('Hang up');

  await caller.dial(second.number);
  await callee.press('Answer');
  await Promise.all([caller.hears(callee.tone), callee.hears(caller.tone)]);
  caller.page.once('dialog', (warning) => warning.dismiss());
  await caller.page.evaluate(() => location.reload());
  await caller.press('Mute');
  await callee.hears(0);
  await caller.press('Unmute');
  await callee.hears(caller.tone);

  await callee.page.keyboard.press('Escape');
  await perform(callee.page, [click(button(/^Account:/)), click(element('menuitem', 'Logout'))]);
  await expect(caller.panel.getByLabel('Number or extension')).toBeVisible();
  await expect.poll(second.status).toMatchObject({ state: 'offline' });
});

test('loss on the way from a phone shows as a poor call in the browser, and at that end alone', async ({
  world,
  seat,
  signedIn,
}) => {
  const [lossy, sound] = [await seat(), await seat()];
  const desk = await sound.plugIn();
  const phone = await BarePhone.start(await lossy.provisioned());
  await Promise.all([phone.talk(sound.number, { seconds: 16, losesEvery: 5, lateMs: 18 }), desk.answer()]);
  await desk.hangUp();

  await expect.poll(lossy.calls).toHaveLength(1);
  const [call] = await lossy.calls();
  await expect
    .poll(async () => (await world.staff.get(`/v2/call_logs/${call.id}/quality`)).data)
    .toMatchObject([
      { phone_line_id: lossy.id, lost_in_percent: expect.any(Number) },
      { phone_line_id: sound.id, lost_in_percent: 0, lost_out_percent: 0 },
    ]);
  const [{ lost_in_percent, jitter_ms }] = (await world.staff.get(`/v2/call_logs/${call.id}/quality`)).data;
  // Asterisk counts loss only up to its last report, which may be five seconds old.
  expect([lost_in_percent > 10 && lost_in_percent <= 20, jitter_ms > 5 && jitter_ms < 100]).toEqual([
    true,
    true,
  ]);
  const { page } = await signedIn(700);
  await perform(page, [
    visit(`/logs?call=${call.id}`),
    see(text('Poor')),
    see(text(/^Others heard this end break up/)),
  ]);
});
