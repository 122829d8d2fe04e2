import { expect, test } from '@playwright/test';
import { signIn } from '../cypress/journeys/signIn';
import { heading, navigate, see } from '../cypress/journeys/steps';
import { perform } from './support/perform';
import { Portal } from './support/Portal';

test('the development server runs one remote live, beside the built others', async ({ browser }) => {
  test.slow();
  const portal = await Portal.demo({}, ['--import', 'tsx', 'tooling/src/dev/main.ts', 'mf-devices']);
  try {
    const page = await browser.newPage({ baseURL: portal.url });
    const folders = new Set<string>();
    page.on('response', (response) => folders.add(/\/remotes\/[^/]+\/[^/]+/.exec(response.url())?.[0] ?? ''));

    await perform(page, [...signIn('partner'), navigate('Devices'), see(heading('Devices'))]);
    await perform(page, [navigate('Customers'), see(heading('Customers'))]);
    expect([...folders]).toEqual(
      expect.arrayContaining(['/remotes/mf-devices/live', expect.stringMatching(/mf-customers\/\d/)]),
    );
    await page.close();
  } finally {
    await portal.discard();
  }
});
