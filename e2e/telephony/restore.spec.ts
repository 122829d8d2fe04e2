import { chromium } from '@playwright/test';
import { signIn } from '../../cypress/journeys/signIn';
import { arrive, button, click, see, text, visit } from '../../cypress/journeys/steps';
import { findChromium } from '../support/chromium';
import { perform } from '../support/perform';
import { outsideTone } from './support/Carrier';
import { newOffice } from './support/office';
import { expect, inEffect, register, test } from './support/test';

test('staff restore a deleted customer, whose phone then rings with the login that it had', async ({
  seat,
  world,
}) => {
  test.slow();
  const { portal, staff, carrier } = world;
  const office = await newOffice(world, seat);
  const ann = await office.seat('101', 'Ann');
  const login = await ann.provisioned();
  await staff.delete(office.base);
  await inEffect();
  await carrier.call(ann.number);
  expect(await carrier.ending()).not.toBe('ANSWER');

  const browser = await chromium.launch({ executablePath: findChromium() });
  const page = await browser.newPage({ baseURL: portal.url });
  page.setDefaultTimeout(45_000);
  await perform(page, [
    ...signIn('partner'),
    visit('/deleted'),
    click(button('Restore Lakeside Dental')),
    see(text('Restored')),
    arrive(/^\/customer\//),
  ]).finally(() => browser.close());

  expect(await ann.provisioned()).toEqual(login);
  const phone = await register(login, 400);
  try {
    await carrier.call(ann.number);
    await phone.answer();
    await phone.hears(outsideTone);
  } finally {
    await carrier.hangUp();
    await phone.switchOff();
  }
});
