import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serve } from './serve';

const folder = mkdtempSync(join(tmpdir(), 'patchbay-serve-'));
afterAll(() => rmSync(folder, { recursive: true }));

const startDemo = (env: Record<string, string>) =>
  serve({ env: { PATCHBAY_DATA_DIR: folder, ...env }, portalRoot: folder, demo: true });

test('a port in use stops the start before a database is made', async () => {
  const squatter = createServer().listen(0, '127.0.0.1');
  await once(squatter, 'listening');
  const { port } = squatter.address() as AddressInfo;
  try {
    await expect(startDemo({ PORT: String(port) })).rejects.toMatchObject({
      name: 'StartError',
      message: `Port ${port} is already in use. Stop what is using it, or set PORT.`,
    });
  } finally {
    squatter.close();
  }
  expect(readdirSync(folder)).toEqual([]);
});

test('a bad password for the demo stops the start before a database is made', async () => {
  await expect(startDemo({ PORT: '0', PATCHBAY_DEMO_PASSWORD: 'short' })).rejects.toThrow(
    /PATCHBAY_DEMO_PASSWORD/,
  );
  expect(readdirSync(folder)).toEqual([]);
});
