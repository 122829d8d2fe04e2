import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { boundaries } from './tooling/eslint/boundaries.js';

const tests = ['**/*.{test,spec,cy}.{ts,tsx}', '**/testing/**', 'e2e/**', 'cypress/e2e/**'];

export default defineConfig(
  globalIgnores([
    '**/dist/',
    '**/*.generated.ts',
    '.nx/',
    '**/.cache/',
    'server/fixtures/',
    '.patchbay/',
    '**/test-results/',
  ]),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    plugins: { patchbay: { rules: { boundaries } } },
    rules: {
      'patchbay/boundaries': 'error',
      eqeqeq: 'error',
      '@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  {
    files: ['kit/jest/*.cjs'],
    languageOptions: { globals: { ...globals.node, ...globals.jest } },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: tests,
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-floating-promises': 'error',
    },
  },
  { files: tests, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['{gallery,shell,mf-*,shared-*}/src/**'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
);
