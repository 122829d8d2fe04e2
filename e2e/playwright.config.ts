import { defineConfig } from '@playwright/test';
import { findChromium } from './support/chromium';

export default defineConfig({
  testMatch: '*.spec.ts',
  testIgnore: ['faults/**', 'install/**', 'telephony/**'],
  outputDir: '../test-results',
  // The tests share one portal, which some of them crash or build again.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    launchOptions: { executablePath: findChromium() },
    viewport: { width: 1440, height: 900 },
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
  },
});
