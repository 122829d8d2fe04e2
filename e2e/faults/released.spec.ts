// What version 0.1.0 stored, opened by this build. The fixtures are never made again.
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { signIn } from '../../cypress/journeys/signIn';
import { heading, navigate, see, text } from '../../cypress/journeys/steps';
import { patchbay } from '../support/command';
import { perform } from '../support/perform';
import { Portal, root, serveDemo } from '../support/Portal';
import { newPostgresDatabase } from './support/installation';

const fixtures = join(root, 'server/fixtures');
const databases = {
  'the embedded database': async () => ({}),
  PostgreSQL: async () => ({ DATABASE_URL: await newPostgresDatabase() }),
};

for (const [name, database] of Object.entries(databases)) {
  test(`a team's remote of 0.1.0 runs from its backup, and can be published again, on ${name}`, async ({
    browser,
  }) => {
    const folder = mkdtempSync(join(tmpdir(), 'patchbay-released-'));
    const settings = {
      ...(await database()),
      PATCHBAY_DATA_DIR: join(folder, 'data'),
      PATCHBAY_SECRET: 'the-secret-of-the-demo-backup-fixture',
    };
    await patchbay(['restore', join(fixtures, '0.1.0.backup')], settings);
    const portal = await Portal.start(serveDemo, settings);
    try {
      const page = await browser.newPage({ baseURL: portal.url });
      const card = see(text('You have 200 customers.'));
      await perform(page, [...signIn('partner'), card, navigate('Reports'), see(heading('Reports')), card]);
      await perform(page, [navigate('Customers'), see(heading('Customers'))]);
      await page.close();

      cpSync(join(fixtures, 'mf-reports'), join(folder, 'mf-reports/dist'), { recursive: true });
      const published = await patchbay(['remote', 'publish', join(folder, 'mf-reports')], portal.env);
      expect(published).toMatch(/mf-reports +0\.1\.0-58211f608b +live +100%.* 0 +0 /);
    } finally {
      await portal.discard();
      rmSync(folder, { recursive: true });
    }
  });
}
