import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildOf } from '../remotes/testing/sampleBuilds';
import { exportStatic } from './exportStatic';
import { samplePortal } from './testing/samplePortal';

const portal = await samplePortal();
const site = join(portal.root, 'site');
const read = (file: string) => readFileSync(join(site, file), 'utf8');

function exportWith(version: string, changes = {}) {
  portal.write('shell/dist/assets/main.js', 'shell()');
  portal.bundle(buildOf('mf-devices', { version, code: version, ...changes }));
  exportStatic(portal.root, site, 'https://api.example');
  return JSON.parse(read('registry.json'));
}

test('a second export keeps the first for open tabs, and to fall back to', () => {
  exportWith('1.0.0');
  exportWith('2.0.0');
  expect(exportWith('2.0.0')).toMatchObject({
    api_url: 'https://api.example',
    remotes: [{ version: '2.0.0', previous: { version: '1.0.0' } }],
  });
  expect(read('remotes/mf-devices/1.0.0/entry.js')).toBe('1.0.0');
  expect(read('index.html')).toContain("connect-src 'self' https://api.example;");
});

test('a release that fails the check writes nothing', () => {
  expect(() => exportWith('1.0.0', { contract: '^9.0.0' })).toThrow('needs the contract ^9.0.0');
  expect(existsSync(site)).toBe(false);
});
