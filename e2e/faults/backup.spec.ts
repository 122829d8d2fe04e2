import { join } from 'node:path';
import { expect } from '@playwright/test';
import { patchbay } from '../support/command';
import { Api } from './support/Api';
import { createReseller, newPostgresDatabase, query, secrets, test } from './support/installation';
import { Onboarding } from './support/Onboarding';

test('a reseller moves from the embedded database to PostgreSQL, and back', async ({ serve }) => {
  const embedded = await serve();
  const file = (name: string) => join(embedded.dataDir, name);
  await createReseller(embedded);
  const onboarding = await Onboarding.prepare(await Api.signIn(embedded));

  await test.step('a backup that is made during writes is of one moment', async () => {
    await onboarding.during(async () => {
      await onboarding.underWay();
      await patchbay(['backup', file('busy.backup')], embedded.env);
    });
    const DATABASE_URL = await newPostgresDatabase();
    await patchbay(['restore', file('busy.backup')], { DATABASE_URL });
    // The audit log is read first, and the users last.
    const [counts] = await query(
      DATABASE_URL,
      `select (select count(*) from audit_log where resource = 'customers' and action = 'create') as audited,
              (select count(*) from customers) as customers, (select count(customer_id) from users) as users`,
    );
    expect(Number(counts.customers)).toBeGreaterThan(0);
    expect([counts.audited, counts.users]).toEqual([counts.customers, counts.customers]);
  });

  await embedded.signal('SIGTERM');
  await patchbay(['backup', file('move.backup')], embedded.env);
  await expect(patchbay(['backup', file('move.backup')], embedded.env)).rejects.toThrow(/exists/);
  const DATABASE_URL = await newPostgresDatabase();
  expect(await patchbay(['restore', file('move.backup')], { DATABASE_URL })).toContain('set PATCHBAY_SECRET');
  const onPostgres = await serve({ DATABASE_URL });
  await onboarding.verify(await Api.signIn(onPostgres));

  const back = { ...secrets, PATCHBAY_DATA_DIR: file('back') };
  await patchbay(['backup', file('back.backup')], {
    PATCHBAY_URL: onPostgres.url,
    PATCHBAY_TOKEN: secrets.PATCHBAY_OPERATOR_TOKEN,
  });
  expect(await patchbay(['restore', file('back.backup')], back)).not.toContain('PATCHBAY_SECRET');
  const again = await serve(back);
  await onboarding.verify(await Api.signIn(again));
  await again.signal('SIGTERM');
});
