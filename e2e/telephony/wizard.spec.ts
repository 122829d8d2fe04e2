import { chromium } from '@playwright/test';
import { onboard } from '../../cypress/journeys/onboarding';
import { findChromium } from '../support/chromium';
import { perform } from '../support/perform';
import { outsideTone } from './support/Carrier';
import { expect, register, test } from './support/test';

test('a line that staff made in the wizard takes a call from outside', async ({ world }) => {
  test.slow();
  const { portal, staff, carrier } = world;
  const browser = await chromium.launch({ executablePath: findChromium() });
  const steps = onboard({ lastName: 'Hopper', mac: '02:00:5E:10:00:01', number: '(314) 555-0100' });
  const page = await browser.newPage({ baseURL: portal.url });
  page.setDefaultTimeout(45_000);
  await perform(page, steps).finally(() => browser.close());

  const [line] = (await staff.get('/v2/phone_lines?q=3145550100&embed=ports')).data;
  const [{ id, device_id }] = line.ports;
  const login = await staff.post(`/v2/devices/${device_id}/ports/${id}/credentials/reveal`, {});
  const phone = await register({ server: '127.0.0.1:5060', ...login }, 400);
  try {
    await carrier.call('13145550100');
    expect(await phone.answer()).toContain('13125550142');
    await phone.hears(outsideTone);
  } finally {
    await carrier.hangUp();
    await phone.switchOff();
  }
});
