import { TOTP } from 'otpauth';
import { invite, ownPassword, register } from '../cypress/journeys/settings';
import { signOut, submitCredentials } from '../cypress/journeys/signIn';
import {
  button,
  click,
  element,
  fill,
  followMail,
  heading,
  inside,
  link,
  notSee,
  see,
  text,
  visit,
  type Step,
} from '../cypress/journeys/steps';
import { patchbay } from './support/command';
import { perform } from './support/perform';
import { expect, test } from './support/test';

test('with two-step sign-in, signing in and unlocking each need a code', async ({ page }) => {
  const email = 'tess@two-step.example';
  const answer = (code = ''): Step[] => [fill('Code', code), click(button('Verify'))];
  const shown = (dialog: string): Promise<string> =>
    page.getByRole('dialog', { name: dialog }).getByRole('code').innerText();

  await perform(page, [...register(email), visit('/partner/settings'), click(button('Set up'))]);
  const app = new TOTP({ secret: (await shown('Two-step sign-in')).replaceAll(' ', '') });
  await perform(page, [
    {
      action: 'fill',
      target: inside(element('dialog', /./), { label: 'Current Password' }),
      value: ownPassword,
    },
    fill('Code', app.generate()),
    click(button('Turn on')),
  ]);
  const [recoveryCode] = (await shown('Recovery codes')).split('\n');

  await perform(page, [
    click(button('Done')),
    click(button(/^Account:/)),
    click(element('menuitem', 'Lock')),
    fill('Password', ownPassword),
    click(button('Unlock')),
    ...answer(recoveryCode),
    see(text(/9 recovery codes left/)),
    ...signOut,
    ...submitCredentials(email, ownPassword),
    ...answer(recoveryCode),
    see(text(/This code is not right/)),
    // The present code went on turning it on.
    ...answer(app.generate({ timestamp: Date.now() + 30_000 })),
    see(text('Welcome back, Tess')),
  ]);
});

test('an API key works until it is revoked', async ({ page, request }) => {
  await perform(page, [
    ...register('tess@keys.example'),
    visit('/partner/settings?tab=api-keys'),
    click(button('New API key')),
    fill('Name', 'Billing'),
    click(button('Create key')),
  ]);
  const key = await page.getByRole('dialog', { name: 'Your API key' }).getByRole('code').innerText();
  const status = async (): Promise<number> =>
    (await request.get('/v2/customers', { headers: { authorization: `Bearer ${key}` } })).status();
  expect(await status()).toBe(200);

  await page.reload();
  await expect(page.getByRole('row', { name: /Billing/ })).toContainText(/\d\d:\d\d/);
  await perform(page, [
    click(button('Revoke Billing')),
    click(button('Revoke')),
    see(text('No API keys yet')),
  ]);
  expect(await status()).toBe(401);
});

test("a brand's colour, logo, tab title and icon reach its host, once the operator has approved it", async ({
  page,
  portal,
}) => {
  await perform(page, [
    ...register('tess@plum.example'),
    visit('/partner/settings?tab=whitelabel'),
    fill('Brand name', 'Plum Voice'),
    fill('Colour', '#7e22ce'),
    fill('Sign-in host', 'plum.localhost'),
    fill('Support e-mail', 'help@plum.example'),
    click(button('Save')),
    see(text('Saved settings')),
    click(button('Upload logo')),
  ]);
  const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 64, height: 64 } });
  await page.getByLabel('Image').setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer });
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('link', { name: 'Plum Voice' }).locator('img')).toBeVisible();
  await expect(page).toHaveTitle('Settings · Plum Voice');

  const claims = await patchbay(['host', 'list'], portal.env);
  const [, partnerId = ''] = /plum.localhost +claimed +(\S+)/.exec(claims) ?? [];
  await patchbay(['host', 'approve', 'plum.localhost', '--partner', partnerId], portal.env);
  await perform(
    page,
    [
      ...invite('kim@plum.example'),
      ...signOut,
      followMail('kim@plum.example'),
      click(link('Back to sign-in')),
      see(heading('Sign in')),
      see(text('Need help? Write to help@plum.example.')),
      notSee(text('Patchbay')),
    ],
    portal.dataDir,
  );
  await expect(page).toHaveURL(/plum.localhost/);
  await expect(page).toHaveTitle('Sign in · Plum Voice');
  await expect(page.getByRole('button', { name: 'Sign in' })).toHaveCSS(
    'background-color',
    'rgb(126, 34, 206)',
  );
  await expect(page.locator('main img')).toHaveJSProperty('naturalWidth', 64);
  await expect(page.locator('link[rel=icon]')).toHaveAttribute('href', /branding\/logo/);
});
