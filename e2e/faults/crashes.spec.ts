import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { Api } from './support/Api';
import { controlPostgres, createReseller, newPostgresDatabase, test } from './support/installation';
import { Listener } from './support/Listener';
import { Onboarding } from './support/Onboarding';

const kills = Number(process.env.TEST_KILLS ?? 20);

const databases = {
  'the embedded database': async () => ({}),
  PostgreSQL: async () => ({ DATABASE_URL: await newPostgresDatabase() }),
};

async function survive(api: Api, fault: () => Promise<void>, times: number) {
  const onboarding = await Onboarding.prepare(api);
  const listener = await Listener.start(api);
  await onboarding.during(async () => {
    for (let count = 0; count < times; count++) {
      await onboarding.underWay();
      await fault();
    }
    await onboarding.underWay();
  });
  const customers = await onboarding.verify();
  await listener.verifyLog();
  expect(api.failures).toBeGreaterThanOrEqual(times);
  console.log(
    `${customers} customers onboarded; ${api.replays} requests were carried out and lost their answer.`,
  );
  return listener;
}

for (const [name, settings] of Object.entries(databases)) {
  test(`on ${name}, ${kills} kills lose no write or event, and leave none half done`, async ({ serve }) => {
    const portal = await serve(await settings());
    await createReseller(portal);
    const kill = async () => {
      expect(await portal.signal('SIGKILL')).toBeNull();
      await portal.run();
    };
    const listener = await survive(await Api.signIn(portal), kill, kills);
    await listener.verifyHeard();
  });
}

test('two servers carry on by themselves when PostgreSQL crashes and comes back', async ({ serve }) => {
  const settings = await databases.PostgreSQL();
  const servers = await Promise.all([serve(settings), serve(settings)]);
  await createReseller(servers[0]);
  const crash = async () => {
    controlPostgres('stop');
    await sleep(1000);
    controlPostgres('start');
  };
  await survive(await Api.signIn(...servers), crash, Math.ceil(kills / 4));
  for (const { url } of servers) expect((await fetch(`${url}/readyz`)).status).toBe(200);
});
