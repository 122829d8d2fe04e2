// A team follows docs/remotes.md outside this checkout: each test goes on from the one before. It installs from npm's registry.
import { once } from 'node:events';
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, test, type Page } from '@playwright/test';
import { createRemoteJWKSet, jwtVerify } from 'jose';
import {
  signIn,
  signOut,
  submitCredentials,
  demoPassword,
  type DemoAccount,
} from '../cypress/journeys/signIn';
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
import { perform } from './support/perform';
import { Portal } from './support/Portal';
import { Project } from './support/Project';
import { patchbay } from './support/team';

const name = 'mf-reports';
let project: Project;
let portal: Portal;
const remote = (words: string) => project.run(`npm run --silent remote -- ${words}`);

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
  portal = await Portal.demo();
  const token = (await patchbay(portal.env, 'remote', 'token', name)).trim();
  project = new Project(name, { PATCHBAY_URL: portal.url, PATCHBAY_TOKEN: token });
});
test.afterAll(async () => {
  await portal.discard();
  project.discard();
});

test('one command makes a project, which installs nothing of ours from a registry or the portal', async () => {
  test.setTimeout(600_000);
  await project.run(`npx --yes "$PATCHBAY_URL/kit/patchbay.tgz" remote new ${name}`, project.parent);
  await project.run('npm install --no-audit --no-fund');

  const lockfile = project.read('package-lock.json');
  expect(lockfile).not.toContain(portal.url);
  const ours = Object.entries<{ resolved: string }>(JSON.parse(lockfile).packages).filter(([path]) =>
    path.includes('@patchbay/'),
  );
  expect(ours).toHaveLength(5);
  for (const [path, { resolved }] of ours) {
    expect(resolved).toMatch(/^file:vendor\//);
    expect(realpathSync(join(project.folder, path))).toContain(realpathSync(project.folder));
  }
});

test('its tests pass, and a mock with a wrong field fails them', async () => {
  test.slow();
  // What teams add first: a style sheet, a picture, and a library that comes only as ES modules.
  project.write('src/reports.css', 'h1 { text-decoration: underline; }');
  project.write('src/logo.svg', '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>');
  project.write('src/library.d.ts', "declare module 'lodash-es/noop';");
  project.edit(
    'src/ReportsPage.tsx',
    /^/,
    "import 'lodash-es/noop';\nimport './reports.css';\nimport logo from './logo.svg';\n",
  );
  project.edit('src/ReportsPage.tsx', '</Card>', '<img src={logo} alt="" /></Card>');
  await project.run('npm test');
  project.edit('src/mocks.ts', 'display_name', 'dispaly_name');
  await expect(project.run('npm test')).rejects.toThrow(/src\/mocks\.ts.*dispaly_name/s);
  project.edit('src/mocks.ts', 'dispaly_name', 'display_name');
});

test('it runs in the real shell on its mocks, and against the portal', async ({ browser }) => {
  test.slow();
  await project.whileServing('npm run dev -- --mocks', async (baseURL) => {
    const page = await browser.newPage({ baseURL });
    const refused: string[] = [];
    page.on('response', (response) => response.status() >= 400 && refused.push(response.url()));
    await perform(page, [
      visit('/'),
      ...submitCredentials('any@mail.example', 'any'),
      see(text('You have 3 customers.')),
    ]);
    project.edit('src/mocks.ts', '3)', '4)');
    await perform(page, [see(text('You have 4 customers.'))]);
    project.edit('src/ReportsPage.tsx', '<Card>', '<Card><p>Edited</p>');
    await perform(page, [see(text('Edited'))]);
    project.edit('remote.config.ts', "label: 'title'", "label: 'open'");
    await expect(page.getByRole('link', { name: 'Open' })).toBeVisible({ timeout: 60_000 });
    project.edit('remote.config.ts', "label: 'open'", "label: 'title'");
    await page.close();
    expect(refused).toEqual([]);
  });
  await project.whileServing('npm run dev', async (baseURL) => {
    const page = await browser.newPage({ baseURL });
    await perform(page, [
      ...signIn('partner'),
      see(region('Reports')),
      navigate('Reports'),
      see(text('You have 200 customers.')),
    ]);
    await page.close();
  });
});

test('a project with an earlier kit takes the present one', async () => {
  test.slow();
  const vendor = join(project.folder, 'vendor');
  const [tarballs, manifest] = [readdirSync(vendor), project.read('package.json')];
  const earlier = 'patchbay-kit-000000000000.tgz';
  await project.run(
    `tar xf ${tarballs.find((file) => file.includes('-kit-'))} && touch package/earlier && tar czf ${earlier} package && rm -r package`,
    vendor,
  );
  await project.run(`npm install --save-dev --no-audit ./vendor/${earlier}`);
  const isEarlier = () => existsSync(join(project.folder, 'node_modules/@patchbay/kit/earlier'));
  expect(isEarlier()).toBe(true);

  await project.run('npm run update-kit -- --no-audit');
  expect([isEarlier(), readdirSync(vendor)]).toEqual([false, tarballs]);
  expect(JSON.parse(project.read('package.json'))).toEqual(JSON.parse(manifest));
});

function writePage(label: string, onClick: string) {
  const page = `import { callBackend } from '@patchbay/shared-api';
import { useSession } from '@patchbay/shared-platform';
import { Button, Page, toast } from '@patchbay/shared-ui/core';
import './reports.css';
import logo from './logo.svg';
export function ReportsPage() {
  const { user } = useSession();
  function act() {
    ${onClick}
  }
  return <Page title="Reports"><Button onClick={act}>${label}</Button><img src={logo} alt="Logo" /></Page>;
}`;
  project.write('src/ReportsPage.tsx', page);
}

test('a first release is previewed by whoever agrees, and its back end knows who they are', async ({
  page,
  browser,
}) => {
  test.slow();
  project.edit(
    'remote.config.ts',
    'routes: [',
    `$&{ path: '/reports', role: 'enduser', module: './src/ReportsPage.tsx' },`,
  );
  const keys = createRemoteJWKSet(new URL('/.well-known/jwks.json', portal.url));
  const backend = createServer(async (request, response) => {
    const { payload } = await jwtVerify(request.headers.authorization.slice(7), keys, { audience: name });
    response.setHeader('content-type', 'application/json').end(JSON.stringify(`Hello, ${payload.role}`));
  }).listen(0, '127.0.0.1');
  await once(backend, 'listening');
  await patchbay(
    portal.env,
    'remote',
    'backend',
    name,
    '--url',
    `http://127.0.0.1:${Object(backend.address()).port}`,
  );

  writePage('Greet', "callBackend('mf-reports', '/greeting').then(toast.success);");
  const link = new URL(/http\S+/.exec(await project.run('npm run release -- --preview'))[0]);
  await perform(page, [
    visit(link.pathname + link.search),
    ...submitCredentials('partner@demo.example', demoPassword),
    see(heading('Preview a release')),
    click(button('Start the preview')),
    see(text(/^You are previewing mf-reports/)),
    click(button('Greet')),
    see(text('Hello, staff')),
  ]);
  backend.close().closeAllConnections();
  await expect(page.getByRole('heading', { level: 1 })).toHaveCSS('text-decoration-line', 'underline');
  await expect(page.getByAltText('Logo')).toHaveJSProperty('naturalWidth', 7);

  const colleague = await browser.newPage({ baseURL: portal.url });
  await perform(colleague, [...signIn('readonly'), notSee(text('Reports'))]);
  await colleague.close();
  await perform(page, [
    click(button('Leave the preview')),
    see(heading('Overview')),
    notSee(text('Reports')),
  ]);
});

test('a release that crashes for several users is withdrawn, and its team is shown where', async ({
  page,
  browser,
}) => {
  test.slow();
  await project.run('npm run release');
  await perform(page, [...signIn('partner'), navigate('Reports'), see(button('Greet')), ...signOut]);
  writePage('Crash', 'throw new Error(`No invoice for ${user.last_name}`);');
  await project.run('npm run release');

  const crash = async (tab: Page, who: DemoAccount) => {
    await perform(tab, [...signIn(who), visit('/reports')]);
    const reported = tab.waitForResponse('**/v2/remote_failures');
    await perform(tab, [click(button('Crash'))]);
    await reported;
  };
  await crash(page, 'partner');
  // The last is of another reseller, who still gets it.
  for (const who of ['readonly', 'customer', 'rival'] as const) {
    expect((await remote('log')).includes('automatic')).toBe(who === 'rival');
    const tab = await browser.newPage({ baseURL: portal.url });
    await crash(tab, who);
    await tab.close();
  }

  expect(await remote('log')).toMatch(/rollback +automatic .* alone: .* failed for 3 of 3 users/);
  await perform(page, [reload(), see(button('Greet'))]);
  expect((await remote(`errors ${name}`)).split('\n').map((line) => line.trim())).toEqual([
    'No invoice for …',
    expect.stringContaining('in a handler, for 4 users'),
    'on /reports',
    'at src/ReportsPage.tsx:9:11',
    'throw new Error(`No invoice for ${user.last_name}`);',
    '',
  ]);
});
