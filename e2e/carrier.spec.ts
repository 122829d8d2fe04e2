import { expect, test } from '@playwright/test';
import { openTab } from '../cypress/journeys/settings';
import { demoPassword, signIn } from '../cypress/journeys/signIn';
import {
  button,
  choose,
  click,
  element,
  fill,
  inside,
  see,
  seeDisabled,
  text,
  visit,
  type Step,
} from '../cypress/journeys/steps';
import { startStandIn } from '../server/src/numbers/carrier/telnyx/testing/standIn';
import { faultsOf } from './support/faultsOf';
import { perform } from './support/perform';
import { Portal } from './support/Portal';

/** Long enough for a job's third attempt. */
const patience = { timeout: 60_000 };

test('a partner connects Telnyx, and sees its orders and addresses settle with no reload', async ({
  browser,
}) => {
  test.setTimeout(600_000);
  const telnyx = await startStandIn();
  const account = telnyx.addAccount();
  const [accepted, refused] = (account.forSale = ['+17375550101', '+17375550102']);
  const owned = [account.own('+17375550110'), account.own('+17375550111')];
  account.own('+17375550112', { connection_id: account.connections[1].id });

  const portal = await Portal.demo(telnyx.env);
  const context = await browser.newContext({ baseURL: portal.url, reducedMotion: 'reduce' });
  const page = await context.newPage();
  const stopAt = async (steps: Step[]) => {
    await perform(page, steps);
    expect.soft(await faultsOf(page)).toEqual([]);
  };

  try {
    await perform(page, [...signIn('rival'), visit('/partner/settings'), openTab('Carrier')]);
    await stopAt([
      click(button('Connect Telnyx')),
      fill('API key', 'KEY-that-nobody-was-given'),
      click(button('Continue')),
      see(text('Telnyx does not accept this API key.')),
    ]);
    await stopAt([
      fill('API key', account.key),
      click(button('Continue')),
      choose('SIP connection', 'Main trunk'),
    ]);
    await stopAt([
      click(button('Save')),
      click(button('Sync numbers')),
      see(text('The sync is complete.')),
      see(text(/^1 number is not on your SIP connection/)),
    ]);

    await stopAt([
      visit('/add-number'),
      see(text(/cannot search by LATA/)),
      seeDisabled({ label: 'LATA' }),
      click(element('checkbox', 'Select all rows on this page')),
      click(button('Buy')),
      click(inside(element('alertdialog', /./), button('Buy'))),
      see(element('row', /0102.*Pending/)),
    ]);
    account.decideOrder(accepted, 'success');
    account.decideOrder(refused, 'failure');
    await expect(page.getByRole('row', { name: /0101.*In inventory/ })).toBeVisible(patience);
    await expect(page.getByRole('row', { name: /0102.*Failed.*Its order .* failed/ })).toBeVisible(patience);
    expect(account.orders).toHaveLength(2);

    const credentials = { email: 'rival@demo.example', password: demoPassword };
    const { access_token } = await (await page.request.post('/auth', { data: credentials })).json();
    const api = async (method: string, path: string, data?: object) => {
      const headers = { authorization: `Bearer ${access_token}` };
      return (await page.request.fetch(path, { method, headers, data, failOnStatusCode: true })).json();
    };
    const [{ customer_id, e911address_id }] = (await api('GET', '/v2/phone_numbers?e911enabled=true')).data;

    for (const [record, decision, mark] of [
      [owned[0], 'active', 'E-911 confirmed'],
      [owned[1], 'provisioning-failed', 'E-911 failed'],
    ] as const) {
      const [{ id }] = (await api('GET', `/v2/phone_numbers?number=${record.phone_number.slice(1)}`)).data;
      await api('POST', `/v2/phone_numbers/${id}/assign`, { customer_id });
      await api('PUT', `/v2/phone_numbers/${id}`, { e911address_id });
      await perform(page, [visit(`/numbers?number=${id}`), see(element('tab', 'E-911 pending'))]);
      await expect.poll(() => record.emergency_status, patience).toBe('provisioning');
      account.decideEmergency(record.phone_number, decision);
      await expect(page.getByRole('tab', { name: mark })).toBeVisible(patience);
    }
  } finally {
    await context.close();
    await Promise.all([portal.discard(), telnyx.stop()]);
  }
});
