import { bundledLibraries } from './tooling/jest/libraries.js';

const shared = {
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  modulePathIgnorePatterns: ['/dist/', '<rootDir>/.nx/', '/\\.cache/(?!jest-libraries)'],
  transformIgnorePatterns: ['/node_modules/', '<rootDir>/.cache/'],
};

const swc = (type) => ({
  '\\.tsx?$': [
    '@swc/jest',
    {
      module: { type },
      jsc: {
        target: 'es2022',
        transform: { react: { runtime: 'automatic' } },
        experimental: { keepImportAttributes: true },
      },
    },
  ],
});

export default {
  testTimeout: 60_000,
  globalSetup: '<rootDir>/tooling/jest/libraries.js',
  maxWorkers: 2,
  // A worker keeps the modules of every file that it has run, and slows down as its heap fills.
  workerIdleMemoryLimit: '1GB',
  projects: [
    {
      ...shared,
      displayName: 'server',
      testMatch: ['<rootDir>/server/**/*.test.ts'],
      globalSetup: '<rootDir>/server/bundleForTests.js',
      testEnvironment: '<rootDir>/tooling/jest/serverEnvironment.js',
      moduleNameMapper: bundledLibraries('server'),
      transform: swc('es6'),
    },
    {
      ...shared,
      displayName: 'tooling',
      testMatch: ['<rootDir>/(tooling|switch|shared-routing)/**/*.test.ts'],
      transform: swc('es6'),
    },
    {
      ...shared,
      displayName: 'browser',
      testMatch: ['<rootDir>/(shell|mf-*|shared-api|shared-platform|shared-ui)/**/*.test.ts?(x)'],
      testEnvironment: '<rootDir>/tooling/jest/environment.js',
      setupFilesAfterEnv: ['<rootDir>/tooling/jest/setup.js'],
      moduleNameMapper: bundledLibraries('browser'),
      // CommonJS loads Chakra's many small modules several times faster than Jest's ESM mode does.
      extensionsToTreatAsEsm: [],
      transform: swc('commonjs'),
    },
  ],
};
