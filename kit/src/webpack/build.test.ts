import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const workspaceRoot = fileURLToPath(new URL('../../..', import.meta.url));
// Inside the workspace, where the sample's imports resolve.
mkdirSync(join(workspaceRoot, '.cache'), { recursive: true });
const scratch = mkdtempSync(join(workspaceRoot, '.cache/remote-'));
afterAll(() => rmSync(scratch, { recursive: true }));

function buildRemote(page: string) {
  const folder = join(mkdtempSync(join(scratch, 'build-')), 'any-folder');
  const files = {
    'package.json': '{ "name": "mf-sample", "version": "2.3.4", "type": "module" }',
    'src/locales/en.json': '{ "nav": { "title": "Samples" } }',
    'src/SamplePage.tsx': page,
    'remote.config.ts': `
      import { Box } from 'lucide-react';
      export default {
        routes: [{ path: '/samples', role: 'staff', module: './src/SamplePage.tsx' }],
        navigation: [{ label: 'nav.title', icon: Box, to: '/samples', role: 'staff', order: 1 }],
        groups: [{ key: 'own', label: 'nav.title', order: 1 }],
        slots: [],
      };`,
  };
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), content);
  }

  const command = [join(workspaceRoot, 'kit/bin/patchbay-build.js')];
  const { status, stderr } = spawnSync(process.execPath, command, { cwd: folder, encoding: 'utf8' });
  const file = join(folder, 'dist/release.json');
  return { status, stderr, release: existsSync(file) && JSON.parse(readFileSync(file, 'utf8')) };
}

test('a release says what the remote offers and what it needs', () => {
  const { release } = buildRemote(`
    import { listPlans, mutation, query } from '@patchbay/shared-api';
    import { ForCustomer, Slot, useSlotTabs } from '@patchbay/shared-platform';
    import { Form } from '@patchbay/shared-ui/forms';
    const own = [query('/v2/me', { reads: ['mf-sample/sums'] }), mutation('put', '/v2/plans/{plan_id}', { writes: [] })];
    export const SamplePage = () => <Form query={listPlans()} own={[own, ForCustomer, useSlotTabs('settings.tab/v1', {})]}><Slot name="number.picker/v1" /></Form>;`);

  expect(release).toMatchObject({
    name: 'mf-sample',
    version: expect.stringMatching(/^2\.3\.4-[0-9a-f]{10}$/),
    contract: expect.stringMatching(/^\^1\./),
    routes: [{ path: '/samples', module: 'SamplePage' }],
    navigation: [{ label: { en: 'Samples' }, icon: expect.stringMatching(/^<svg/) }],
    groups: [{ key: 'own', label: { en: 'Samples' } }],
    modules: { SamplePage: { files: ['SamplePage.js'], shellChunks: ['forms'] } },
    uses: {
      shared: { '@patchbay/shared-ui/forms': ['Form'] },
      slots: ['customer.picker/v1', 'number.picker/v1', 'settings.tab/v1'],
      operations: ['GET /v2/me', 'GET /v2/plans', 'PUT /v2/plans/{plan_id}'],
    },
    files: { 'entry.js': expect.stringMatching(/^sha384-/) },
  });
});

test('the build fails, and writes nothing, for what would break inside the shell', () => {
  const { status, stderr, release } = buildRemote(`
    import { Global } from '@emotion/react';
    import { useFetcher } from 'react-router';
    export const Misnamed = () => <Global styles={useFetcher()} />;`);

  expect([status, release]).toEqual([1, false]);
  expect(stderr).toContain('uses useFetcher from react-router, which the shell does not share');
  expect(stderr).toMatch(/its own copy of \S*@emotion/);
  expect(stderr).toContain('SamplePage.tsx must export SamplePage');
});

test("React's root comes from the shell, and Chakra cannot be bundled", () => {
  const { release } = buildRemote(`
    import { createRoot } from 'react-dom/client';
    export const SamplePage = () => createRoot(document.body).render(null);`);
  expect(release.uses.shared['react-dom/client']).toEqual(['createRoot']);

  const { status, stderr } = buildRemote(`
    import { Box } from '@chakra-ui/react';
    export const SamplePage = () => <Box />;`);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/its own copy of \S*@chakra-ui/)]);
});

test('two releases of one remote share no global name', () => {
  const [first, other] = ['One', 'Two'].map(
    (text) => buildRemote(`export const SamplePage = () => '${text}';`).release,
  );
  expect(other.entry.global).not.toBe(first.entry.global);
});
