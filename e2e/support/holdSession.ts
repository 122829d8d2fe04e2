import { expect, type Page } from '@playwright/test';
import { demoPassword, type DemoAccount } from '../../cypress/journeys/signIn';

/** Signs the browser in without drawing the form and the overview, for a test that then opens a page of its own. */
export async function holdSession(page: Page, account: DemoAccount): Promise<void> {
  const answer = await page.request.post('/auth', {
    data: { email: `${account}@demo.example`, password: demoPassword },
  });
  await expect(answer).toBeOK();
  const { access_token: token } = await answer.json();
  await page.goto('/healthz');
  await page.evaluate((held) => localStorage.setItem('patchbay.token', held), token);
}
