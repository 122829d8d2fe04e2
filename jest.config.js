import screens, { swc } from '@patchbay/kit/jest-preset';
import { bundledLibraries } from './tooling/jest/libraries.js';

const shared = {
  modulePathIgnorePatterns: ['/dist/', '<rootDir>/.nx/', '/\\.cache/(?!jest-libraries)'],
  transformIgnorePatterns: ['/node_modules/', '<rootDir>/.cache/'],
};

const asModules = { extensionsToTreatAsEsm: ['.ts', '.tsx'], transform: { '\\.tsx?$': swc('es6') } };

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
      ...asModules,
    },
    {
      ...shared,
      displayName: 'tooling',
      testMatch: ['<rootDir>/(tooling|kit/src|switch|shared-routing)/**/*.test.ts'],
      ...asModules,
    },
    {
      ...screens,
      ...shared,
      displayName: 'browser',
      testMatch: ['<rootDir>/(shell|mf-*|shared-api|shared-platform|shared-ui)/**/*.test.ts?(x)'],
      moduleNameMapper: { ...screens.moduleNameMapper, ...bundledLibraries('browser') },
    },
  ],
};
