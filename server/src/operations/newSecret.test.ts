import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { jest } from '@jest/globals';
import { Pins } from '../core/Pins';
import { openFolder } from '../testing/database';
import { demoEnv, fixtureFile } from '../testing/demoBackup';

// The same database, with the tests' own build of its worker.
jest.unstable_mockModule('../core/database/open', () => ({
  openDatabase: ({ dataDir }) => openFolder(dataDir),
}));
const { restore } = await import('../restore');
const { serve } = await import('../serve');

const folder = mkdtempSync(join(tmpdir(), 'patchbay-secret-'));
afterAll(() => rmSync(folder, { recursive: true }));

const settings = { PATCHBAY_DATA_DIR: join(folder, 'data'), PORT: '0', PATCHBAY_LOG_LEVEL: 'silent' };
const [first, second] = [demoEnv.PATCHBAY_SECRET, 'b'.repeat(32)];
const startsMs = 180_000;

async function startAndStop(env: Record<string, string>, newSecret = false) {
  const server = await serve({ env: { ...settings, ...env }, portalRoot: folder, demo: true, newSecret });
  await server.stop();
}

async function storedPins() {
  const database = await openFolder(settings.PATCHBAY_DATA_DIR);
  const boxes = database.owner.selectFrom('voicemail_boxes').select(['id', 'pin']).orderBy('id');
  return boxes.execute().finally(() => database.close());
}

test(
  'a start encrypts the PINs of a released backup, and a change of secret carries them over',
  async () => {
    await restore(settings, fixtureFile('demo-format-1'));
    const bare = await storedPins();
    const sealedUnder = (secret: string) => {
      const pins = new Pins(secret);
      return bare.map(({ id, pin }) => ({ id, pin: pins.seal(pin, id) }));
    };
    expect(bare).toHaveLength(300);

    await startAndStop({ PATCHBAY_SECRET: first });
    expect(await storedPins()).toEqual(sealedUnder(first));

    await expect(
      startAndStop({ PATCHBAY_SECRET: second, PATCHBAY_OLD_SECRET: 'mistyped' }, true),
    ).rejects.toThrow('PATCHBAY_OLD_SECRET is not the secret');
    await startAndStop({ PATCHBAY_SECRET: second, PATCHBAY_OLD_SECRET: first }, true);
    expect(await storedPins()).toEqual(sealedUnder(second));
  },
  startsMs,
);
