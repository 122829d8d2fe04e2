import { networkInterfaces } from 'node:os';
import { defineConfig } from '@playwright/test';
import { ownAddress } from './support/ownAddress';

if (
  Object.values(networkInterfaces()).some((addresses) =>
    addresses?.some(({ internal, address }) => !internal && address !== ownAddress),
  )
)
  throw new Error(
    'These tests place calls. Run them with "npm run test:switch", which cuts off the network.',
  );

export default defineConfig({
  testMatch: '*.spec.ts',
  outputDir: '../../test-results/telephony',
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
});
