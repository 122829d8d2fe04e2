import { fileURLToPath } from 'node:url';
import { Linter } from 'eslint';
import tseslint from 'typescript-eslint';
import { boundaries, boundaryViolation } from './boundaries.js';

test.each([
  ['mf-lines/src/a.ts', '@patchbay/shared-ui/forms'],
  ['mf-lines/src/list/a.ts', '../locales/en.json'],
  ['shell/src/a.ts', '@patchbay/shared-platform'],
  ['shared-platform/src/a.ts', '@patchbay/shared-api'],
  ['shared-ui/src/a.ts', '@chakra-ui/react'],
  ['server/src/core/a.ts', '@patchbay/shared-api/rules'],
  ['server/src/core/list/a.ts', '../http/Problem'],
  ['server/src/core/a.ts', '../packageRoot'],
  ['server/src/lines/a.ts', '../devices/ports'],
  ['server/src/workflows/a.ts', '../catalogue/plans'],
  ['server/src/api.ts', './lines/routes'],
  ['server/src/core/a.test.ts', '../customers/customers'],
  ['server/src/testing/a.ts', '../app'],
  ['e2e/a.ts', '@patchbay/server'],
])('%s may import %s', (file, source) => {
  expect(boundaryViolation(file, source)).toBeUndefined();
});

test.each([
  ['mf-lines/src/a.ts', '@patchbay/mf-devices', 'may import shared-ui, shared-api, shared-platform'],
  ['mf-lines/src/a.ts', '@patchbay/shell', 'may import shared-ui'],
  ['mf-lines/src/a.ts', '@patchbay/shared-ui-extra', 'may import shared-ui'],
  ['mf-lines/src/a.ts', '../../mf-devices/src/a', 'may not leave mf-lines'],
  ['mf-lines/src/a.ts', '../../mf-lines-extra/src/a', 'may not leave mf-lines'],
  ['mf-lines/src/a.ts', '@chakra-ui/react', 'Only shared-ui'],
  ['kit/src/a.ts', '@patchbay/server', 'may import shared-ui'],
  ['kit/src/a.ts', '../../tooling/src/workspace', 'may not leave kit'],
  ['shell/src/a.ts', '@emotion/react', 'Only shared-ui'],
  ['shell/src/a.ts', '@patchbay/mf-lines', 'may import shared-ui'],
  ['shared-ui/src/a.ts', '@patchbay/shared-api', 'may import none'],
  ['shared-api/src/a.ts', '@patchbay/server', 'may import none'],
  ['server/src/core/a.ts', '@patchbay/shared-api', 'may import shared-api/rules'],
  ['server/src/core/a.ts', '../identity/users', 'core may not import identity'],
  ['server/src/core/a.ts', '../app', 'core may not import server/src/app'],
  ['server/src/devices/a.ts', '../numbers/numbers', 'devices may not import numbers'],
  ['server/src/lines/a.ts', '../testing/database', 'lines may not import testing'],
  ['server/src/payroll/a.ts', '../core/schema', 'Give server/src/payroll its place'],
])('%s may not import %s', (file, source, reason) => {
  expect(boundaryViolation(file, source)).toContain(reason);
});

test('the rule sees every way to import', () => {
  const lines = [
    `import '@patchbay/shell';`,
    `import type { A } from '@patchbay/shell';`,
    `export * from '@patchbay/shell';`,
    `export { b } from '@patchbay/shell';`,
    `const lazy = import('@patchbay/shell');`,
    `type C = import('@patchbay/shell').C;`,
  ];
  const config = {
    files: ['**/*.ts'],
    languageOptions: { parser: tseslint.parser },
    plugins: { patchbay: { rules: { boundaries } } },
    rules: { 'patchbay/boundaries': 'error' },
  };
  const file = fileURLToPath(new URL('../../mf-lines/src/a.ts', import.meta.url));
  const messages = new Linter().verify([...lines, 'export { lazy };'].join('\n'), config, file);
  expect(messages.map(({ line }) => lines[line - 1])).toEqual(lines);
});
