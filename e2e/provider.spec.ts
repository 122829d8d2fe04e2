import { expect, test } from '@playwright/test';
import { OAuth2Server } from 'oauth2-mock-server';
import { arrive, button, click, heading, link, see, text, visit } from '../cypress/journeys/steps';
import { perform } from './support/perform';
import { Portal } from './support/Portal';

test('sign-in through OpenID Connect admits only an existing user, and keeps the deep link', async ({
  browser,
}) => {
  const provider = new OAuth2Server();
  await provider.issuer.keys.generate('RS256');
  await provider.start(0, '127.0.0.1');
  provider.issuer.url = `http://127.0.0.1:${provider.address().port}`;
  let email = 'stranger@demo.example';
  provider.service.on('beforeTokenSigning', (token) =>
    Object.assign(token.payload, { email, email_verified: true }),
  );

  const entry = { name: 'Acme ID', issuer: provider.issuer.url, client_id: 'portal', client_secret: 'hush' };
  const portal = await Portal.demo({ PATCHBAY_OIDC_PROVIDERS: JSON.stringify([entry]) });
  const page = await browser.newPage({ baseURL: portal.url });
  try {
    await perform(page, [
      visit('/customers/business'),
      click(link('Other ways to sign in')),
      click(button('Continue with Acme ID')),
      see(text('No account here signs in as stranger@demo.example.')),
    ]);
    expect(new URL(page.url()).search).toBe('');

    email = 'partner@demo.example';
    await perform(page, [
      click(button('Continue with Acme ID')),
      arrive(/^\/customers\/business$/),
      see(heading('Customers')),
    ]);
  } finally {
    await page.close();
    await Promise.all([portal.discard(), provider.stop()]);
  }
});
