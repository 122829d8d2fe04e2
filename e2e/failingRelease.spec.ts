// A team's release goes from a preview to a crash, a readable stack and its withdrawal, on production builds.
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, test, type Page } from '@playwright/test';
import { createRemoteJWKSet, jwtVerify } from 'jose';
import { signIn, submitCredentials, demoPassword, type DemoAccount } from '../cypress/journeys/signIn';
import { button, click, heading, notSee, reload, see, text, visit } from '../cypress/journeys/steps';
import { perform } from './support/perform';
import { Portal, root } from './support/Portal';
import { patchbay, runNode } from './support/team';

const name = 'mf-sample';
let folder: string;
let portal: Portal;
let team: object;
const remote = (...args: string[]) => patchbay(team, 'remote', ...args);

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
  // Inside the workspace, where its imports resolve.
  mkdirSync(join(root, '.cache'), { recursive: true });
  folder = join(mkdtempSync(join(root, '.cache/team-')), name);
  cpSync(join(root, 'tooling/template'), folder, { recursive: true });
  const config = join(folder, 'remote.config.ts');
  const forEndUsers = "{ path: '/sample', role: 'enduser', module: './src/SamplePage.tsx' }, ";
  writeFileSync(config, readFileSync(config, 'utf8').replace('routes: [', `$&${forEndUsers}`));
  portal = await Portal.demo();
  team = {
    PATCHBAY_URL: portal.url,
    PATCHBAY_TOKEN: (await patchbay(portal.env, 'remote', 'token', name)).trim(),
  };
});
test.afterAll(async () => {
  await portal.discard();
  rmSync(join(folder, '..'), { recursive: true });
});

async function build(label: string, onClick: string) {
  const page = `import { callBackend } from '@patchbay/shared-api';
import { useSession } from '@patchbay/shared-platform';
import { Button, Page, toast } from '@patchbay/shared-ui/core';
export function SamplePage() {
  const { user } = useSession();
  function act() {
    ${onClick}
  }
  return <Page title="Sample"><Button onClick={act}>${label}</Button></Page>;
}`;
  writeFileSync(join(folder, 'src/SamplePage.tsx'), page);
  await runNode([join(root, 'tooling/bin/patchbay-build.js')], { cwd: folder });
}

test('a first release is previewed by whoever agrees, and its back end knows who they are', async ({
  page,
  browser,
}) => {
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

  await build('Greet', "callBackend('mf-sample', '/greeting').then(toast.success);");
  const link = new URL(/http\S+/.exec(await remote('publish', folder, '--preview'))[0]);
  await perform(page, [
    visit(link.pathname + link.search),
    ...submitCredentials('partner@demo.example', demoPassword),
    see(heading('Preview a release')),
    click(button('Start the preview')),
    see(text(/^You are previewing mf-sample/)),
    click(button('Greet')),
    see(text('Hello, staff')),
  ]);
  backend.close().closeAllConnections();

  const colleague = await browser.newPage({ baseURL: portal.url });
  await perform(colleague, [...signIn('readonly'), notSee(text('Sample'))]);
  await colleague.close();
  await perform(page, [click(button('Leave the preview')), see(heading('Overview')), notSee(text('Sample'))]);
});

test('a release that crashes for several users is withdrawn, and its team is shown where', async ({
  page,
  browser,
}) => {
  await remote('publish', folder);
  await build('Crash', 'throw new Error(`No invoice for ${user.last_name}`);');
  await remote('publish', folder);

  const crash = async (tab: Page, who: DemoAccount) => {
    await perform(tab, [...signIn(who), visit('/sample')]);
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
  expect((await remote('errors', name)).split('\n').map((line) => line.trim())).toEqual([
    'No invoice for …',
    expect.stringContaining('in a handler, for 4 users'),
    'on /sample',
    'at src/SamplePage.tsx:7:11',
    'throw new Error(`No invoice for ${user.last_name}`);',
    '',
  ]);
});
