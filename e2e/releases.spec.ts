// A new team's first weeks, on production builds: each test goes on from the one before.
import { createHash } from 'node:crypto';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test, type Page } from '@playwright/test';
import { signIn, signOut } from '../cypress/journeys/signIn';
import {
  button,
  click,
  heading,
  navigate,
  notSee,
  region,
  reload,
  see,
  text,
  visit,
} from '../cypress/journeys/steps';
import { bucketOf, releaseFor } from '../shared-api/src/rules';
import { perform } from './support/perform';
import { Portal, root, serveDemo } from './support/Portal';
import { hostFolder, patchbay, runNode } from './support/team';

const name = 'mf-call-reports';
const folder = join(root, name);
const pageFile = join(folder, 'src/CallReportsPage.tsx');
const scratch = mkdtempSync(join(tmpdir(), 'patchbay-releases-'));

let portal: Portal;
let site: Awaited<ReturnType<typeof hostFolder>>;
let team: object;
let original: string;

test.describe.configure({ mode: 'serial' });
test.use({
  page: async ({ browser }, use) => {
    const page = await browser.newPage({ baseURL: portal.url });
    await use(page);
    await page.close();
  },
});

test.beforeAll(async () => {
  test.slow();
  rmSync(folder, { recursive: true, force: true });
  site = await hostFolder(scratch);
  portal = await Portal.demo({ PATCHBAY_CORS_ORIGINS: site.url }, serveDemo);
  const token = await patchbay(portal.env, 'remote', 'token', name);
  team = { PATCHBAY_URL: portal.url, PATCHBAY_TOKEN: token.trim() };
});
test.afterAll(async () => {
  site.close();
  await portal.discard();
  for (const each of [folder, scratch]) rmSync(each, { recursive: true, force: true });
});

const remote = (...args: string[]) => patchbay(team, 'remote', ...args);
const releases = async () => JSON.parse(await remote('list', '--json'));

/** Builds the remote with a mark on its page, and with `code` at the top of that module. */
async function build(mark: string, code = '') {
  writeFileSync(pageFile, `${code}\n${original.replace('<Card>', `<Card><p>${mark}</p>`)}`);
  await runNode([join(root, 'kit/bin/patchbay-build.js')], { cwd: folder });
  return JSON.parse(readFileSync(join(folder, 'dist/release.json'), 'utf8'));
}

const seeRelease = (mark: string) => [
  see(heading('Call Reports')),
  see(text(mark)),
  see(text(/^You have \d+/)),
];
const openPage = (page: Page, mark: string) =>
  perform(page, [...signIn('partner'), navigate('Call Reports'), ...seeRelease(mark)]);

async function servedShell() {
  const hash = createHash('sha256');
  for (const file of readdirSync(join(root, 'shell/dist/assets')).filter((each) => each.endsWith('.js')))
    hash.update(await (await fetch(`${portal.url}/assets/${file}`)).text());
  return hash.update(readFileSync(join(root, 'shell/dist/index.html'))).digest('hex');
}

test('a further remote is made, tested and published, and the shell does not change', async ({ page }) => {
  const shell = await servedShell();
  await patchbay({}, 'remote', 'new', name);
  original = readFileSync(pageFile, 'utf8');
  await runNode(['--experimental-vm-modules', 'node_modules/jest/bin/jest.js', name]);
  await runNode(['node_modules/prettier/bin/prettier.cjs', '--check', name]);

  await build('First');
  expect(await remote('publish', name, '--check')).toContain('passes the check');
  expect(await releases()).toEqual([]);
  await remote('publish', name);

  await perform(page, [...signIn('partner'), see(region('Call Reports'))]);
  await perform(page, [navigate('Call Reports'), ...seeRelease('First')]);
  expect(await servedShell()).toBe(shell);
});

test('an open tab keeps its release and offers a reload, and a rollback brings the first back', async ({
  page,
}) => {
  await build('Second');
  await perform(page, [...signIn('partner'), see(region('Call Reports'))]);
  await remote('publish', name);

  await perform(page, [navigate('Call Reports'), ...seeRelease('First'), notSee(button('Reload'))]);
  await page.evaluate(() => dispatchEvent(new Event('visibilitychange')));
  await perform(page, [click(button('Reload')), ...seeRelease('Second')]);

  await remote('rollback', name);
  await perform(page, [reload(), ...seeRelease('First')]);
  expect(await remote('log')).toMatch(/rollback +token \w{8}.*\n.*publish/);
});

test('a release that throws on load gives way to the previous one, and is listed as failing', async ({
  page,
}) => {
  await build('Broken', "if (Date.now() > 0) throw new Error('Forgot a comma');");
  await remote('publish', name);
  await openPage(page, 'First');

  await expect.poll(releases).toMatchObject([{ state: 'live', load_failures: 1 }, {}, { load_failures: 0 }]);
  expect(await remote('list')).toContain('Forgot a comma');
  await remote('rollback', name);
});

test('one that throws while rendering costs its own area, and is listed too', async ({ page }) => {
  await build('{(undefined as never as { oops: string }).oops}');
  await remote('publish', name);
  await perform(page, [...signIn('partner'), navigate('Call Reports'), see(heading(new RegExp(name)))]);
  await expect
    .poll(async () => (await releases())[0])
    .toMatchObject({ load_failures: 0, render_failures: 1 });
  await remote('rollback', name);
});

test('a user stays on one side of a canary until it is promoted', async ({ page }) => {
  await build('Canary');
  await remote('publish', name, '--percent', '0');
  await openPage(page, 'First');

  const bucket = Number(
    (await page.context().cookies()).find((each) => each.name === 'patchbay_bucket')?.value,
  );
  const { identity } = await page.evaluate(() =>
    fetch('/v2/me', { headers: { authorization: `Bearer ${localStorage.getItem('patchbay.token')}` } }).then(
      (me) => me.json(),
    ),
  );
  expect(bucket).toBe(bucketOf(identity));
  const shares = Array.from({ length: 101 }, (_, percent) => percent);
  const firstToGetIt = shares.findIndex(
    (percent) => 'previous' in releaseFor({ name, percent, previous: { name } }, bucket),
  );

  await remote('canary', name, '--percent', String(firstToGetIt));
  await perform(page, [reload(), ...seeRelease('Canary'), ...signOut]);
  await openPage(page, 'Canary');
  await remote('canary', name, '--percent', String(firstToGetIt - 1));
  await perform(page, [reload(), ...seeRelease('First')]);
  await remote('promote', name);
  await perform(page, [reload(), ...seeRelease('Canary')]);
});

test('a release runs from another host, unless a file there has been altered', async ({ page }) => {
  const { version } = await build('Hosted');
  const hosted = join(scratch, 'cdn', version);
  cpSync(join(folder, 'dist'), hosted, { recursive: true });
  await remote('publish', '--url', `${site.url}/cdn/${version}`);

  const fetched = page.waitForResponse(`${site.url}/cdn/${version}/CallReportsPage.js`);
  await openPage(page, 'Hosted');
  expect((await fetched).ok()).toBe(true);

  for (const file of ['CallReportsPage.js', 'entry.js']) {
    const content = readFileSync(join(hosted, file), 'utf8');
    writeFileSync(join(hosted, file), `globalThis.tampered = true;${content}`);
    await perform(page, [reload(), ...seeRelease('Canary')]);
    expect(await page.evaluate(() => 'tampered' in globalThis)).toBe(false);
    await expect(remote('publish', '--url', `${site.url}/cdn/${version}`)).rejects.toThrow(
      `${file} does not match its hash`,
    );
    writeFileSync(join(hosted, file), content);
  }
});

test('the page runs no inline script, and makes none from text', async ({ page }) => {
  await openPage(page, 'Hosted');
  const blocked = await page.evaluate(
    () =>
      new Promise((resolve) => {
        const seen: string[] = [];
        document.addEventListener('securitypolicyviolation', ({ blockedURI }) => {
          if (seen.push(blockedURI) === 2) resolve(seen);
        });
        document.head.append(
          Object.assign(document.createElement('script'), { text: 'globalThis.ran = true' }),
        );
        setTimeout('globalThis.ran = true');
      }),
  );
  expect(blocked).toEqual(['inline', 'eval']);
});

test('a changed release under a used version, and a token for another remote, are refused', async () => {
  const file = join(folder, 'dist/release.json');
  const [{ version }] = await releases();
  writeFileSync(file, JSON.stringify({ ...(await build('Again')), version }));
  await expect(remote('publish', name)).rejects.toThrow('was released before with other content');
  await expect(remote('publish', 'mf-devices')).rejects.toThrow(`This token is for ${name}`);
  expect((await releases())[0]).toMatchObject({ version, state: 'live' });
});

test('pruning leaves the last two releases, and a disabled remote leaves the portal', async ({ page }) => {
  const first = (await releases()).at(-1);
  await remote('prune', '--days', '0');
  expect(await releases()).toMatchObject([{ state: 'live' }, { state: 'previous' }]);
  expect((await page.request.get(`/remotes/${name}/${first.version}/entry.js`)).status()).toBe(404);
  await openPage(page, 'Hosted');

  await remote('disable', name);
  await perform(page, [
    visit('/dashboard-overview'),
    see(region('SIP Devices')),
    notSee(text('Call Reports')),
  ]);
});

test('one local remote runs against the deployed portal, and reloads on an edit', async ({ browser }) => {
  const dev = await Portal.start([
    '--import',
    'tsx',
    'tooling/src/dev/main.ts',
    name,
    '--portal',
    portal.url,
  ]);
  try {
    const page = await browser.newPage({ baseURL: dev.url });
    await openPage(page, 'Again');
    writeFileSync(pageFile, readFileSync(pageFile, 'utf8').replace('Again', 'Edited'));
    await perform(page, [...seeRelease('Edited'), navigate('Customers'), see(heading('Customers'))]);
    await page.close();
  } finally {
    await dev.discard();
  }
});

test('the portal runs as static files, against an API that allows their origin and no other', async ({
  browser,
}) => {
  await build('Static');
  await patchbay({ PATCHBAY_API_URL: portal.url }, 'static', scratch);
  const page = await browser.newPage({ baseURL: site.url });
  await openPage(page, 'Static');

  const stranger = await hostFolder(scratch);
  await page.goto(stranger.url);
  await perform(page, [...signIn('partner').slice(1, -1), see(text(/cannot be reached/))]);
  await page.close();
  stranger.close();
});

test('with the server stopped, a command opens the database, and a restart keeps what was published', async () => {
  await portal.signal('SIGTERM');
  await patchbay(portal.env, 'remote', 'enable', name);
  const { version } = JSON.parse(await patchbay(portal.env, 'remote', 'list', name, '--json'))[0];
  await portal.run();
  const { remotes } = await (await fetch(`${portal.url}/registry.json`)).json();
  expect(remotes).toContainEqual(expect.objectContaining({ name, version }));
});
