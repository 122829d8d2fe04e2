import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { patchbay } from '../support/command';
import { Api, call } from './support/Api';
import {
  controlPostgres,
  createReseller,
  email,
  newPostgresDatabase,
  password,
  query,
  secrets,
  test,
} from './support/installation';

test('servers that start together on one database act as one', async ({ serve }) => {
  const DATABASE_URL = await newPostgresDatabase();
  const servers = await Promise.all([serve({ DATABASE_URL }), serve({ DATABASE_URL })]);
  const [one, other] = servers;
  await createReseller(one);
  const api = await Api.signIn(...servers);

  await test.step('each job runs once', async () => {
    for (let index = 0; index < 20; index++)
      await api.send('POST', '/v2/customers', {
        first_name: 'A',
        last_name: 'B',
        email: `a${index}@mail.example`,
        portal_access: true,
      });
    await expect
      .poll(() => query(DATABASE_URL, "select from jobs where kind = 'identity.password_link'"))
      .toEqual([]);
    const outboxes = servers.map(({ dataDir }) => join(dataDir, 'outbox')).filter(existsSync);
    expect(outboxes.flatMap((outbox) => readdirSync(outbox))).toHaveLength(20);
  });

  await test.step('a sign-out holds on both', async () => {
    await call(one, 'POST', '/v2/auth/logout', api);
    expect((await call(other, 'GET', '/v2/me', api)).status).toBe(401);
  });

  await test.step('wrong passwords add up', async () => {
    const statuses = [];
    for (let count = 0; count < 11; count++)
      statuses.push(
        (await call(servers[count % 2], 'POST', '/auth', { body: { email, password: 'Wrong-horse1' } }))
          .status,
      );
    expect(statuses).toEqual([...Array(10).fill(401), 429]);
  });

  await test.step('a change to the releases shows on both', async () => {
    const registry = async () =>
      JSON.stringify((await call(other, 'GET', '/registry.json')).body.remotes.map(({ name }) => name));
    expect(await registry()).toContain('mf-devices');
    await patchbay(['remote', 'disable', 'mf-devices'], {
      PATCHBAY_URL: one.url,
      PATCHBAY_TOKEN: secrets.PATCHBAY_OPERATOR_TOKEN,
    });
    expect(await registry()).not.toContain('mf-devices');
  });

  await test.step('one with another secret does not start', async () => {
    const env = { DATABASE_URL, PORT: '0', PATCHBAY_SECRET: 'x'.repeat(32) };
    await expect(patchbay(['serve'], env)).rejects.toThrow(/another secret than PATCHBAY_SECRET/);
  });

  await test.step('no secret is in a log', async () => {
    for (const secret of [
      ...Object.values(secrets),
      password,
      'Wrong-horse1',
      api.token,
      new URL(DATABASE_URL).password,
    ])
      expect(one.output + other.output).not.toContain(secret);
  });
});

test('while the database is away the portal says so, keeps what was typed, and recovers', async ({
  serve,
  browser,
}) => {
  const portal = await serve({ DATABASE_URL: await newPostgresDatabase() });
  await createReseller(portal);
  const api = await Api.signIn(portal);
  const page = await browser.newPage({ baseURL: portal.url });
  await page.goto('/customers');
  await page.getByLabel('Email', { exact: true }).fill(email);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: 'Wizard Mode' }).first().click();
  await page.getByLabel('First Name', { exact: true }).fill('Grace');
  await page.getByLabel('Last Name', { exact: true }).fill('Hopper');
  await page.getByLabel('Email', { exact: true }).fill('grace@mail.example');
  await page.waitForLoadState('networkidle');
  const notice = page.getByText('The portal cannot reach its data');
  const next = page.getByRole('button', { name: 'Next' });

  controlPostgres('stop');
  try {
    await next.click();
    await expect(notice).toBeVisible();
    await page.screenshot({ path: test.info().outputPath('outage.png') });
    expect((await call(portal, 'GET', '/v2/customers', api)).status).toBe(503);
    expect((await fetch(`${portal.url}/customers`)).status).toBe(200);
    const metrics = await fetch(`${portal.url}/metrics`, {
      headers: { authorization: `Bearer ${secrets.PATCHBAY_OPERATOR_TOKEN}` },
    });
    expect(await metrics.text()).toContain('patchbay_database_up 0');
  } finally {
    controlPostgres('start');
  }

  await expect(notice).toBeHidden();
  await expect(page.getByLabel('Last Name', { exact: true })).toHaveValue('Hopper');
  await next.click();
  await expect(page.getByRole('button', { name: 'Save address' })).toBeVisible();
  expect(await api.listAll('/v2/customers')).toHaveLength(1);
});
