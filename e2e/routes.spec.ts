import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { APIRequestContext, Page } from '@playwright/test';
import { demoPassword, signIn, type DemoAccount } from '../cypress/journeys/signIn';
import { ownRoutes } from '../shell/src/console/ownRoutes';
import { faultsOf } from './support/faultsOf';
import { perform } from './support/perform';
import { root } from './support/Portal';
import { expect, test } from './support/test';

const accounts: Record<string, DemoAccount> = { staff: 'partner', enduser: 'customer', office: 'manager' };
const audienceOf = ({ role, needs }) =>
  role === 'enduser' && needs?.startsWith('office.') ? 'office' : role;
const views = [
  { language: 'en', name: 'English', viewport: { width: 1440, height: 900 } },
  { language: 'es', name: 'Español', viewport: { width: 375, height: 740 } },
];

const textsIn = (language: string) =>
  readdirSync(root)
    .filter((name) => /^(mf-|shell$|shared-(ui|platform)$)/.test(name))
    .flatMap((name) => [
      join(name, 'src'),
      ...readdirSync(join(root, name, 'src')).map((inner) => join(name, 'src', inner)),
    ])
    .map((folder) => join(root, folder, `locales/${language}.json`))
    .filter(existsSync)
    .map((file) => JSON.parse(readFileSync(file, 'utf8')));

/** The first parts of the keys. A text that is missing shows as its key, such as `list.title`. */
const keyGroups = new Set(textsIn('en').flatMap(Object.keys));

/** Words that no Spanish text has, and that the demo's names are not made of. */
const english = /\b(the|this|is|are|was|has|not|your|with|from|cannot|must|changed|added)\b/i;

/** The subject of the demo's failed mail, what its callers said, and the note on its invoices are quoted as they were. */
const quoted = /A port order was rejected|Please write the invoice number.*|\[Simulated\].*/g;

async function englishIn(page: Page): Promise<string[]> {
  const lines = (await page.locator('body').ariaSnapshot()).replaceAll(quoted, '').split('\n');
  return lines
    .filter((line) => english.test(line) && !line.includes('/url:'))
    .map((line) => `English: ${line.trim()}`);
}

async function untranslatedIn(page: Page): Promise<string[]> {
  const words = `${await page.title()} ${await page.locator('body').ariaSnapshot()}`.split(/[\s":]+/);
  const isKey = (word: string) => /^\w+(\.\w+)+$/.test(word) && keyGroups.has(word.split('.')[0]);
  return words.filter((word) => isKey(word) || word.includes('{{')).map((word) => `Untranslated: ${word}`);
}

async function apiAs(request: APIRequestContext, account: DemoAccount) {
  const send = async (path: string, data?: object, headers?: Record<string, string>) => {
    const response = await request.fetch(path, { method: data ? 'POST' : 'GET', data, headers });
    await expect(response, path).toBeOK();
    return response.json();
  };
  const { access_token: token } = await send('/auth', {
    email: `${account}@demo.example`,
    password: demoPassword,
  });
  return (path: string, data?: object) => send(path, data, { authorization: `Bearer ${token}` });
}

/** The id for each route that takes one, by what comes before it. The customer is a business. */
async function idsFor(api: Awaited<ReturnType<typeof apiAs>>): Promise<Record<string, string>> {
  const first = async (path: string) => (await api(path)).data[0];
  const { entity, entity_id, permissions } = await api('/v2/me');
  if (permissions.includes('office.view') && entity === 'customer')
    return { '/ring_group': (await first(`/v2/customers/${entity_id}/ring_groups`)).id };
  const { id: invoice } = await first('/v2/invoices?status=in:open,paid');
  if (entity === 'customer')
    return {
      '/lines': (await first(`/v2/customers/${entity_id}/phone_lines`)).id,
      '/account/invoices': invoice,
    };

  const bridge = await first('/v2/conference_bridges');
  const customer = `/v2/customers/${bridge.customer_id}`;
  return {
    '/customer': bridge.customer_id,
    '/extensions/conference_bridges': bridge.id,
    '/phone-line': (await first(`${customer}/phone_lines`)).id,
    '/ring_group': (await first(`${customer}/ring_groups`)).id,
    '/invoice': invoice,
    '/bulk-changes': (
      await api('/v2/bulk_changes', { action: 'resync', filter: { customer_id: bridge.customer_id } })
    ).id,
    '/rates/decks': (await first('/v2/rate_decks')).id,
    '/subscription': (await first('/v2/subscriptions')).id,
  };
}

function addressOf(route: string, ids: Record<string, string>): string {
  const address = route.replace(/\/:\w+\?/g, '').replace(/^(.*)\/:id\b/, (whole, start) => {
    return ids[start] ? `${start}/${ids[start]}` : whole;
  });
  if (/[:*]/.test(address)) throw new Error(`Nothing fills ${route}. Give it an id in idsFor.`);
  return address;
}

for (const { language, name, viewport } of views) {
  test.describe(`in ${name} at ${viewport.width} px`, () => {
    test.use({ viewport, contextOptions: { reducedMotion: 'reduce' } });

    for (const [role, account] of Object.entries(accounts)) {
      test(`every ${role} route is sound`, async ({ page, request }) => {
        test.slow();
        const api = await apiAs(request, account);
        const ids = await idsFor(api);
        const { remotes } = await (await request.get('/registry.json')).json();
        const addresses = [...Object.values(ownRoutes), ...remotes.flatMap(({ routes }) => routes)]
          .filter((route) => audienceOf(route) === role)
          .map(({ path }) => addressOf(path, ids));

        const errors: string[] = [];
        page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
        const settings = `/v2/ext/user/${(await api('/v2/me')).identity}/settings`;
        const before = await api(settings);
        try {
          await perform(page, signIn(account));
          await page.getByRole('button', { name: 'Language' }).click();
          await page.getByRole('menuitemradio', { name }).click();
          await expect.poll(async () => (await api('/v2/me')).language ?? 'en').toBe(language);
          if (role === 'staff') {
            await page.goto(addressOf('/customer/:id', ids));
            await expect(page.getByText(/^(Viewing|Viendo):/)).toBeVisible();
          }

          for (const address of addresses) {
            await page.goto(address);
            const faults = [...(await faultsOf(page)), ...(await untranslatedIn(page)), ...errors.splice(0)];
            if (language === 'es') faults.push(...(await englishIn(page)));
            expect.soft(faults, address).toEqual([]);
            expect.soft(new URL(page.url()).pathname, 'It was not sent elsewhere').toContain(address);
            await expect(page.locator('html')).toHaveAttribute('lang', language);
          }
        } finally {
          await api(settings, { language: before.language });
        }
      });
    }
  });
}

test('a refusal is in the language of the page, and so is a server that cannot be reached', async ({
  page,
}) => {
  await page.goto('/pages/auth/reset-password?token=spent&email=ana@mail.example&language=es');
  await expect(page.locator('input[type=password]')).toHaveCount(2);
  for (const field of await page.locator('input[type=password]').all()) await field.fill(demoPassword);
  await page.locator('button[type=submit]').click();
  await expect(page.getByText('Este enlace venció o ya se usó. Pida uno nuevo.')).toBeVisible();

  await page.route('**/v2/**', (route) => route.abort());
  await page.locator('button[type=submit]').click();
  await expect(page.getByText(/^No hay conexión con el servidor/)).toBeVisible();
});
