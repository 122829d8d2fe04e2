import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { onboard, seeWorkingLine } from '../cypress/journeys/onboarding';
import { reload } from '../cypress/journeys/steps';
import { perform } from './support/perform';
import { freePort, Portal, root, serveDemo } from './support/Portal';
import { patchbay } from './support/team';
import { expect, test } from './support/test';

test('a new customer, their line, number and device are all there after kill -9', async ({
  page,
  portal,
}) => {
  const customer = { lastName: 'Survivor', mac: '02:00:5E:10:00:99', number: '(314) 555-0109' };
  await perform(page, onboard(customer));

  expect(await portal.signal('SIGKILL')).toBeNull();
  await portal.run();
  await perform(page, [reload(), ...seeWorkingLine(customer)]);
});

test('SIGTERM stops it cleanly, and frees the data folder', async ({ portal, request }) => {
  expect(await portal.signal('SIGTERM')).toBe(0);
  await portal.run();
  expect((await request.get('/readyz')).status()).toBe(200);
});

test('the operator is kept from cutting off a switch, or a reseller, by mistake', async () => {
  // Its own, because the simulated switch does not serve a reseller that has moved.
  const portal = await Portal.demo();
  try {
    const switches = (...args: string[]) => patchbay(portal.env, 'switches', ...args);
    const add = ['add', 'east', '--sip-server', 'east.example'];
    await switches(...add);
    await expect(switches(...add)).rejects.toThrow('There is a switch east already');
    const [reseller] = /\S{36}/.exec(await switches('list'));
    await expect(switches('home', reseller, 'east')).rejects.toThrow('east is not running');
    await switches('home', reseller, 'east', '--force');
    expect(await switches('list')).toMatch(new RegExp(`east.example +never seen\n +${reseller}`));
  } finally {
    await portal.discard();
  }
});

test('a backup that cannot be written says that there is none', async ({ portal }) => {
  const file = `${portal.dataDir}/no-such-folder/backup`;
  await expect(patchbay(portal.env, 'backup', file)).rejects.toThrow(
    `No backup was written to ${file}: ENOENT`,
  );
});

const badStarts: Record<string, [(portal: Portal) => Promise<object>, RegExp]> = {
  'a port in use': [
    async ({ dataDir }) => ({ PATCHBAY_DATA_DIR: join(dataDir, 'other') }),
    /Port \d+ is already in use/,
  ],
  'a locked data folder': [async () => ({ PORT: '0' }), /data folder .* is in use/],
  'an unreachable database': [
    async () => ({
      PORT: '0',
      DATABASE_URL: `postgres://patchbay:hush@127.0.0.1:${await freePort()}/patchbay`,
    }),
    /^Cannot reach the database at DATABASE_URL: (?!.*hush)/,
  ],
};

for (const [fault, [settings, message]] of Object.entries(badStarts)) {
  test(`${fault} stops the start with one line`, async ({ portal }) => {
    const env = { ...portal.env, ...(await settings(portal)) };
    const { status, stdout, stderr } = spawnSync(process.execPath, serveDemo, {
      cwd: root,
      env,
      encoding: 'utf8',
      timeout: 60_000,
    });
    expect(status).toBe(1);
    expect((stdout + stderr).trimEnd().split('\n')).toEqual([expect.stringMatching(message)]);
  });
}
