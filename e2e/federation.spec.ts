import type { Registry } from '@patchbay/shared-platform';
import type { Page, Route } from '@playwright/test';
import { signIn, signOut } from '../cypress/journeys/signIn';
import { button, click, heading, navigate, region, see, text, visit } from '../cypress/journeys/steps';
import { perform } from './support/perform';
import { rowsShown } from './support/screens/Tour';
import { expect, test } from './support/test';

function recordScripts(page: Page) {
  const paths: string[] = [];
  page.on(
    'request',
    (request) => request.resourceType() === 'script' && paths.push(new URL(request.url()).pathname),
  );
  return paths;
}

test('signing in loads no remote, and a list only its own, each file once', async ({ page }) => {
  const scripts = recordScripts(page);
  await perform(page, [visit('/'), see(heading('Sign in'))]);
  expect(scripts.filter((path) => path.startsWith('/remotes/'))).toEqual([]);

  await perform(page, signIn('partner'));
  await page.goto('about:blank');
  scripts.length = 0;
  await page.goto('/customers');
  await expect(page.getByRole('table').getByRole('link').first()).toBeVisible();

  const preloaded = await page
    .locator('link[rel=preload]')
    .evaluateAll((links) => links.map((each) => each.getAttribute('href')));
  expect(scripts.filter((path) => !/^\/assets\/(prelude|main)\./.test(path)).sort()).toEqual(
    preloaded.sort(),
  );
  expect(new Set(scripts.flatMap((path) => /^\/remotes\/([^/]+)/.exec(path)?.[1] ?? []))).toEqual(
    new Set(['mf-customers']),
  );
});

test("a route's declared queries are asked for without its code, and are the ones that its page needs", async ({
  page,
  request,
}) => {
  await perform(page, signIn('partner'));
  const { remotes }: Registry = await (await request.get('/registry.json')).json();
  const routes = remotes.flatMap((remote) => remote.routes).filter(({ queries }) => queries);
  expect(routes.length).toBeGreaterThan(0);

  for (const { path, queries = [] } of routes) {
    await page.goto('about:blank');
    const declared = queries.map((query) => query.path).sort();
    const asked: string[] = [];
    const allAsked = page.waitForRequest((call) => {
      const { pathname } = new URL(call.url());
      return declared.includes(pathname) && asked.push(pathname) === declared.length;
    });
    await page.route('**/remotes/**', (route) => allAsked.then(() => route.continue()));

    await perform(page, [visit(path.replace('/:filter?', '')), rowsShown]);
    const answered = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname),
    );
    expect(answered.filter((each) => declared.includes(each)).sort()).toEqual(declared);
    await page.unrouteAll();
  }
});

test('a menu whose code cannot be fetched says so, and opens by keyboard once it can', async ({ page }) => {
  await page.route('**/assets/menu.*', (route) => route.abort());
  await perform(page, [
    ...signIn('partner'),
    click(button(/^Account:/)),
    see(text('This could not be loaded')),
  ]);

  await page.unrouteAll();
  const account = page.getByRole('button', { name: /^Account:/ });
  await account.press('ArrowUp');
  await expect(page.getByRole('menuitem', { name: 'Logout' })).toHaveAttribute('data-highlighted');
  await expect(page.getByRole('menu')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(account).toBeFocused();
});

test('hovering a link fetches the code behind it', async ({ page }) => {
  await perform(page, signIn('partner'));
  const fetched = page.waitForResponse(/\/remotes\/mf-catalogue\/.*Page\.js/);
  await page.getByRole('link', { name: 'Plans' }).hover();
  expect((await fetched).ok()).toBe(true);
});

test.describe('a remote that fails', () => {
  // HTML that is run as a script throws, and the browser reports that whatever the loader does.
  test.use({ allowPageErrors: true });

  const faults: Record<string, (route: Route) => unknown> = {
    'is refused': (route) => route.abort('connectionrefused'),
    'answers 404': (route) => route.fulfill({ status: 404 }),
    'answers HTML': (route) =>
      route.fulfill({ contentType: 'text/html', body: '<!doctype html><p>Bad gateway' }),
    hangs: () => undefined,
  };
  const files = {
    entry: /\/remotes\/mf-devices\/.*entry\.js/,
    chunk: /\/remotes\/mf-devices\/(?!.*entry\.js)/,
  };

  for (const [file, pattern] of Object.entries(files)) {
    for (const [fault, answer] of Object.entries(faults)) {
      test(`costs only its own area when its ${file} ${fault}, and Retry recovers`, async ({ page }) => {
        let isBroken = true;
        await page.route(pattern, (route) => (isBroken ? answer(route) : route.continue()));
        await perform(page, [...signIn('partner'), see(region('Phone Numbers'))]);
        await page.evaluate(() => Object.assign(window, { neverReloaded: true }));

        await perform(page, [
          navigate('Customers'),
          see(heading('Customers')),
          navigate('Devices'),
          see(heading(/mf-devices/)),
        ]);
        isBroken = false;
        await perform(page, [click(button('Retry')), see(heading('Devices'))]);
        expect(await page.evaluate(() => 'neverReloaded' in window)).toBe(true);
      });
    }
  }

  test('recovers at the first Retry when its page was opened directly, and so preloaded', async ({
    page,
  }) => {
    await perform(page, [...signIn('partner'), see(heading('Overview'))]);
    let isBroken = true;
    await page.route('**/remotes/mf-customers/**', (route) => (isBroken ? route.abort() : route.continue()));
    await perform(page, [visit('/customers/all'), see(heading(/mf-customers/))]);
    isBroken = false;
    await perform(page, [click(button('Retry')), see(heading('Customers'))]);
  });

  const areas = {
    'mf-customers': ['partner', '/customers'],
    'mf-devices': ['partner', '/devices'],
    'mf-numbers': ['partner', '/numbers'],
    'mf-lines': ['partner', '/phone-lines'],
    'mf-catalogue': ['partner', '/plans'],
    'mf-office': ['partner', '/ring_groups'],
    'mf-enduser': ['customer', '/home'],
  } as const;
  for (const [index, [name, [account, path]]] of Object.entries(areas).entries()) {
    const [fault, answer] = Object.entries(faults)[index % 4];
    test(`when ${name} ${fault}, signing in and every other area work`, async ({ page }) => {
      await page.route(`**/remotes/${name}/**`, answer);
      // The window's `load` never comes if a script that hangs was added before it.
      const open = (to: string) => page.goto(to, { waitUntil: 'domcontentloaded' });

      await perform(page, signIn(account));
      await open(path);
      await perform(page, [see(heading(new RegExp(name)))]);
      const others =
        account === 'partner'
          ? Object.values(areas)
              .filter(([who]) => who === account)
              .map(([, to]) => to)
          : ['/logs'];
      for (const other of others.filter((each) => each !== path)) {
        await open(other);
        await perform(page, [rowsShown]);
      }
    });
  }

  test('when mf-admin is refused, signing in and the lists work', async ({ page }) => {
    await page.route('**/remotes/mf-admin/**', (route) => route.abort());
    await perform(page, [...signIn('partner'), see(heading(/mf-admin/)), navigate('Customers'), rowsShown]);
  });

  test("leaves the other sections of a customer's page", async ({ page }) => {
    await page.route('**/remotes/mf-devices/**', (route) => route.abort());
    await perform(page, [...signIn('partner'), navigate('Customers')]);
    await page.getByRole('table').getByRole('link').first().click();
    await perform(page, [see(region('Phone Lines')), see(region('Phone Numbers')), see(text(/mf-devices/))]);

    await page.unrouteAll();
    await perform(page, [click(button('Retry')), see(region('Linked Devices')), ...signOut]);
  });
});
