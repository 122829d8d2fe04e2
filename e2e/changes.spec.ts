import { signIn } from '../cypress/journeys/signIn';
import {
  button,
  choose,
  click,
  element,
  fill,
  first,
  inside,
  see,
  text,
  visit,
} from '../cypress/journeys/steps';
import { faultsOf } from './support/faultsOf';
import { newOffice } from './support/newOffice';
import { perform } from './support/perform';
import { expect, test } from './support/test';

test('a change is undone from its toast, and one that a colleague has built on is refused', async ({
  page,
  portal,
}) => {
  const { staff, base } = await newOffice(portal.url);
  const rename = (name: string) => [
    click(button('Edit Profile')),
    fill('First Name', name),
    click(button('Save')),
  ];
  await perform(page, [
    ...signIn('support'),
    visit(base.replace('/v2/customers', '/customer')),
    ...rename('Dina'),
    see(text('Dina Lake')),
  ]);
  await perform(page, [
    click(button('Undo')),
    see(text('Undone')),
    see(text('Dana Lake')),
    ...rename('Dora'),
    see(text('Dora Lake')),
  ]);

  await staff.put(base, { first_name: 'Dot' });
  await perform(page, [click(button('Undo')), see(text('First name has been changed since.'))]);
  await perform(page, [
    click(element('tab', 'Timeline')),
    click(first(button('Revert'))),
    click(inside(element('alertdialog', /./), button('Revert'))),
  ]);
  await expect.poll(async () => (await staff.get(base)).first_name).toBe('Dora');
});

test("a customer's lines are changed at once, after a preview, and changed back", async ({
  page,
  portal,
}) => {
  const { staff, base } = await newOffice(portal.url);
  const silenced = async () => (await staff.get(`${base}/phone_lines?do_not_disturb=true`)).total;
  await perform(page, [
    ...signIn('partner'),
    visit(`/customer/${base.split('/').at(-1)}`),
    see(text(/^Viewing:/)),
    visit('/phone-lines/customer'),
    see(text('Ann · 101')),
    click(button('Change all')),
    choose('Setting', 'Do not disturb'),
    click(element('radio', 'On')),
    click(button('Preview')),
    see(button('Apply to 2')),
  ]);
  expect([await silenced(), await faultsOf(page)]).toEqual([0, []]);

  await perform(page, [click(button('Apply to 2')), see(text('Changed (2)'))]);
  expect(await silenced()).toBe(2);
  await perform(page, [
    click(button('Revert all')),
    click(inside(element('alertdialog', /./), button('Revert all'))),
    see(text('Reverted (2)')),
  ]);
  expect(await silenced()).toBe(0);
});

test("a webhook's test event to a private address is refused, and its log says why", async ({
  page,
  portal,
}) => {
  await perform(page, [
    ...signIn('rival'),
    visit('/partner/settings?tab=webhooks'),
    click(button('New webhook')),
    fill('URL', `${portal.url}/healthz`),
    click(element('checkbox', 'invoice.voided')),
    click(button('Save')),
    see(text(/^whsec_/)),
    click(button('Done')),
    click(button('Deliveries')),
    click(button('Send a test event')),
    see(text('Its address is a private one, which this server may not call.')),
  ]);
  expect(await faultsOf(page)).toEqual([]);
});
