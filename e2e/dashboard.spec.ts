import type { Locator, Page } from '@playwright/test';
import { chart } from '../cypress/journeys/dashboard';
import { signIn } from '../cypress/journeys/signIn';
import { button, click, heading, link, navigate, region, see, text } from '../cypress/journeys/steps';
import { perform } from './support/perform';
import { expect, test } from './support/test';

// A zone where it is about noon, so that the demo's toll fraud of the last two hours is all today's.
const hoursPastNoon = new Date().getUTCHours() - 12;
test.use({ timezoneId: `Etc/GMT${hoursPastNoon < 0 ? '' : '+'}${hoursPastNoon}` });

const card = (page: Page, name: string): Locator => page.getByRole('region', { name, exact: true });

/** Follows a count to its list. The simulated switch may change it on the way, and then the pair is read again. */
async function expectListToEqual(page: Page, count: () => Promise<Locator>, pattern = /([\d,]+)$/) {
  const dashboard = page.url();
  await expect(async () => {
    await page.goto(dashboard);
    const shown = await count();
    await expect(shown).toHaveText(pattern);
    const total = pattern.exec((await shown.textContent()) ?? '')?.[1];
    await shown.click();
    const range = page.getByRole('navigation', { name: 'Pages' }).getByRole('status');
    await expect(range).toHaveText(new RegExp(` of ${total}$`), { timeout: 5000 });
  }).toPass({ timeout: 40_000 });
}

test.describe('each count equals the list that it links to', () => {
  const tiles = {
    Residential: ['Active customers', 'Phone lines', 'Suspended'],
    Business: ['Active customers', 'Extensions', 'Queues', 'Trunks'],
    'SIP Devices': ['Active', 'Connected', 'Inventory', 'Problems'],
    'Phone Numbers': ['Active', 'Available', 'Pending port'],
    'Calls per day': ['All calls', 'Inbound', 'Outbound', 'Between lines', 'Missed'],
  };
  for (const [name, labels] of Object.entries(tiles)) {
    test(name, async ({ page }) => {
      await perform(page, signIn('partner'));
      await expect(card(page, name).getByRole('link')).toHaveCount(labels.length);
      for (const label of labels) {
        await expectListToEqual(page, async () => card(page, name).getByRole('link', { name: label }));
        await page.goBack();
      }
    });
  }

  for (const [path, name] of [
    ['/dashboard-overview', 'Calls per day'],
    ['/dashboard-activity', 'Calls per hour'],
  ] as const) {
    test(`a point of ${name}`, async ({ page }) => {
      await perform(page, signIn('partner'));
      await page.goto(path);
      await expectListToEqual(page, async () => {
        await card(page, name).getByRole('button', { name: 'Table' }).click();
        return card(page, name)
          .getByRole('table')
          .getByRole('link', { name: /^[1-9]/ })
          .nth(1);
      });
    });
  }

  test('Live calls', async ({ page }) => {
    await perform(page, [...signIn('partner'), navigate('Activity'), see(heading('Activity'))]);
    const name = /^(\d+) lines? in a call$/;
    await expectListToEqual(page, async () => page.getByRole('link', { name }), name);
  });

  test('Analytics', async ({ page }) => {
    await perform(page, signIn('partner'));
    for (const name of ['Devices online', 'Devices assigned']) {
      await page.goto('/dashboard-analytics');
      await expectListToEqual(page, async () => page.getByRole('link', { name }));
    }
  });
});

test.describe('Needs attention leads to', () => {
  const items = {
    'the lines with no E-911 address': /^(\d+) lines? ha\w+ no E-911 address/,
    'the enabled devices that are offline': /^(\d+) enabled devices? \w+ offline/,
    'the calls of a customer who is far above their usual': /: (\d+) international calls \d{3} minutes/,
  };
  for (const [title, name] of Object.entries(items)) {
    test(title, async ({ page }) => {
      await perform(page, signIn('partner'));
      await expectListToEqual(
        page,
        async () => card(page, 'Needs attention').getByRole('link', { name }),
        name,
      );
    });
  }
});

test('with one remote down, the overview shows the other cards, and Retry brings its own', async ({
  page,
}) => {
  await page.route('**/remotes/mf-devices/**', (route) => route.abort());
  await perform(page, [
    ...signIn('partner'),
    see(text(/mf-devices/)),
    ...[/^Suspended \d/, /^Trunks \d/, /^Available \d/, /are offline/].map((name) => see(link(name))),
  ]);
  await expect(card(page, 'Calls per day').locator('canvas')).toBeVisible();

  await page.unrouteAll();
  await perform(page, [click(button('Retry')), see(region('SIP Devices'))]);
});

test("the chart library is not fetched before the cards' code", async ({ page }) => {
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/remotes/mf-numbers/**', (route) => held.then(() => route.continue()));
  await perform(page, [...signIn('partner'), see(link(/^All calls \d/)), see(link(/^Problems \d/))]);
  expect(requests.filter((url) => url.includes('/plot.'))).toEqual([]);

  release();
  await expect(page.locator('canvas')).toBeVisible();
  expect(requests.filter((url) => url.includes('/plot.'))).toHaveLength(1);
});

test('a chart is read by keyboard, and is drawn again in a new accent colour', async ({ page }) => {
  await perform(page, [...signIn('partner'), click(button('7 days'))]);
  const slider = page.getByRole('slider', { name: 'Chart: Calls' });
  await expect(slider).toHaveAttribute('max', '6');
  const today = await slider.getAttribute('aria-valuetext');
  await slider.press('ArrowLeft');
  await expect(slider).toHaveValue('5');
  await expect(slider).not.toHaveAttribute('aria-valuetext', today ?? '');

  const hasGreen = () =>
    page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
      const pixels = canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
      return pixels.some((red, at) => at % 4 === 0 && red < 20 && (pixels[at + 1] ?? 0) > 90);
    });
  expect(await hasGreen()).toBe(false);
  await page.evaluate(() => document.documentElement.style.setProperty('--accent', '#008000'));
  await expect.poll(hasGreen).toBe(true);
});

test('Activity refreshes every 5 seconds, but not in a hidden tab', async ({ page }) => {
  let answers = 0;
  page.on('requestfinished', (request) => request.url().includes('/v2/dashboard/activity') && answers++);
  await page.clock.install();
  await perform(page, [...signIn('partner'), navigate('Activity'), chart('Calls')]);
  const first = answers;
  await page.clock.runFor(5000);
  await expect.poll(() => answers).toBeGreaterThan(first);

  await page.evaluate(() => Object.defineProperty(document, 'visibilityState', { value: 'hidden' }));
  const asked: string[] = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  await page.clock.runFor(20_000);
  // Requests are reported in order, so any refresh would be here before this one.
  await page.evaluate(() => fetch('/healthz'));
  await expect.poll(() => asked).toContain('/healthz');
  expect(asked).not.toContain('/v2/dashboard/activity');
});

test('a page view names the route, and neither the record nor the search', async ({ page }) => {
  const views: unknown[] = [];
  page.on(
    'request',
    (request) => request.url().endsWith('/v2/page_views') && views.push(request.postDataJSON()),
  );
  await perform(page, [...signIn('partner'), see(heading('Overview'))]);
  await page.goto('/customers?q=nunez');
  await page.getByRole('table').getByRole('link').first().click();
  await expect
    .poll(() => views)
    .toEqual(['/dashboard-overview', '/customers/:filter?', '/customer/:id'].map((route) => ({ route })));
});

/** Runs in the page. The query cache is not global, so it is found as a prop in React's tree. */
function countRulesAndObservers() {
  const container = [...document.body.children].find((each) => Object.keys(each).length > 0);
  const fibers = Object.entries(container ?? {}).flatMap(([key, root]) =>
    key.startsWith('__reactContainer') ? [root.stateNode.current] : [],
  );
  for (const fiber of fibers) {
    const cache = fiber.memoizedProps?.client?.getQueryCache?.();
    if (cache) {
      const queries: { getObserversCount(): number }[] = cache.getAll();
      return {
        observers: queries.reduce((sum, query) => sum + query.getObserversCount(), 0),
        rules: [...document.styleSheets].reduce((sum, sheet) => sum + sheet.cssRules.length, 0),
      };
    }
    fibers.push(...[fiber.child, fiber.sibling].filter(Boolean));
  }
  throw new Error('The page has no query client.');
}

test('opening and leaving the overview 50 times leaves nothing behind', async ({ page }) => {
  test.slow();
  const devTools = await page.context().newCDPSession(page);
  const measure = async () => {
    await devTools.send('HeapProfiler.collectGarbage');
    // This count has the nodes that are detached but still held, too.
    const { nodes } = await devTools.send('Memory.getDOMCounters');
    return { nodes, ...(await page.evaluate(countRulesAndObservers)) };
  };
  const openAndLeave = async () => {
    await perform(page, [navigate('Overview')]);
    await expect(page.locator('canvas')).toBeVisible();
    await expect(page.getByRole('link', { name: /^(Suspended|Trunks|Problems|Available) \d/ })).toHaveCount(
      4,
    );
    await perform(page, [navigate('Customers'), see(heading('Customers'))]);
  };

  await perform(page, signIn('partner'));
  for (let round = 0; round < 3; round++) await openAndLeave();
  await expect(page.getByRole('navigation', { name: 'Pages' })).toBeVisible();
  const { nodes, ...before } = await measure();
  for (let round = 0; round < 50; round++) await openAndLeave();
  await expect.poll(measure).toMatchObject(before);
  // single-spa's timers hold a parcel for a few seconds, so the first count may have had the last rounds in it.
  await expect.poll(async () => (await measure()).nodes).toBeLessThanOrEqual(nodes);
});

test("a card's link goes through the shell's router, once", async ({ page }) => {
  await perform(page, [...signIn('partner'), see(link(/^Inventory \d/))]);
  const entries = await page.evaluate(() => history.length);
  await page.evaluate(() => Object.assign(window, { neverReloaded: true }));
  await perform(page, [click(link(/^Inventory \d/)), see(heading('Devices'))]);
  expect(await page.evaluate(() => [history.length, 'neverReloaded' in window])).toEqual([entries + 1, true]);
});
