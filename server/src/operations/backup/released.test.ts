// The fixture stands for the backups that operators hold. It is never made again: a new format adds a file.
import { demoBackup, demoEnv, restoreDemo, signInToDemo } from '../../testing/demoBackup';
import { startTestServer } from '../../testing/testServer';
import { acceptsSecret } from '../secretCheck';
import { unpack } from './format';
import { contentsOf } from './testing/contents';

const server = await startTestServer({ open: restoreDemo, env: demoEnv });
const restored = await contentsOf(server.database);
const staff = await signInToDemo(server, 'partner');

test('every table has the rows that the file has', async () => {
  const counts: Record<string, number> = {};
  let table = '';
  for await (const entry of (await unpack(demoBackup())).entries) {
    if (typeof entry === 'string') counts[table]++;
    else counts[(table = entry.table)] = 0;
  }
  delete counts.switch_changes;

  expect(counts).toMatchObject({ customers: 212, calls: 300, files: 29 });
  for (const name of Object.keys(counts)) expect([name, restored[name].length]).toEqual([name, counts[name]]);
});

test('staff sign in, and find their own customers', async () => {
  expect((await staff.get('/v2/customers')).total).toBe(200);
});

test('what was encrypted opens with the secret', async () => {
  expect(await acceptsSecret(server.database, demoEnv.PATCHBAY_SECRET)).toBe(true);
  const port = '/v2/devices/226100ba-9a71-4e29-9dc0-a3e81bb77cb6/ports/b880886e-25b5-4081-ac45-8b84e6b3bdd0';
  expect(await staff.post(`${port}/credentials/reveal`)).toEqual({
    username: 'p406f59f1cdf636d1899',
    password: '0fd6946abc75ee367573139c',
  });
});

test('a voicemail plays', async () => {
  const audio = await staff.get(
    '/v2/phone_lines/ae7ae315-46ff-498f-9914-158bb91ebf9d/voicemail/messages/03bc59d6-e6b9-4cc4-bd2d-adbc977de538/audio',
  );
  expect([audio.toString('latin1', 0, 4), audio.length]).toEqual(['RIFF', 1644]);
});
