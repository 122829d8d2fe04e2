import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { onboard } from '../../cypress/journeys/onboarding';
import { patchbay } from '../support/command';
import { perform } from '../support/perform';
import { Portal, root } from '../support/Portal';

const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const sources = {
  'the tarball': join(root, `patchbay-${version}.tgz`),
  "the repository's last commit": `git+${pathToFileURL(root)}`,
};

for (const [name, source] of Object.entries(sources)) {
  test(`${name}, installed in an empty folder, serves the whole portal`, async ({ browser }) => {
    const folder = mkdtempSync(join(tmpdir(), 'patchbay-install-'));
    const bin = join(folder, 'node_modules/.bin/patchbay');
    let portal: Portal | undefined;
    try {
      // Without what `npm run` exports of this repository's .npmrc.
      const { npm_config_ignore_scripts, ...env } = process.env;
      execFileSync('npm', ['install', '--no-audit', '--no-fund', '--prefix', folder, source], {
        cwd: folder,
        env,
      });
      const tools = ['webpack', 'typescript', 'tsx', 'react', 'esbuild', 'lerna'];
      expect(tools.filter((tool) => existsSync(join(folder, 'node_modules', tool)))).toEqual([]);

      const real = { PATCHBAY_DATA_DIR: join(folder, 'real') };
      const created = await patchbay(
        ['partner', 'create', '--name', 'Acme Voice', '--email', 'ada@acme.example'],
        real,
        { bin },
      );
      expect(created).toContain('/pages/auth/reset-password?token=');

      portal = await Portal.start([bin, 'serve', '--demo']);
      const { tarballs } = await (await fetch(`${portal.url}/kit/kit.json`)).json();
      for (const file of ['patchbay.tgz', ...tarballs, 'gallery/', 'gallery/index.json'])
        expect((await fetch(`${portal.url}/kit/${file}`, { method: 'HEAD' })).status, file).toBe(200);

      const page = await browser.newPage({ baseURL: portal.url });
      await perform(
        page,
        onboard({ lastName: 'Hopper', mac: '02:00:5E:10:00:01', number: '(314) 555-0100' }),
      );
    } finally {
      await portal?.discard();
      rmSync(folder, { recursive: true, force: true });
    }
  });
}
