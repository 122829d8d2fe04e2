import { defineConfig } from '@playwright/test';
import { findChromium } from './support/chromium';

export const inChromium = defineConfig({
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

const inCheckout = ['build.spec.ts', 'dev.spec.ts', 'releases.spec.ts'];

export default defineConfig(inChromium, {
  outputDir: '../test-results',
  globalSetup: './support/prepareDemo.ts',
  // Each has a portal of its own.
  workers: 2,
  projects: [
    // These write to the checkout and its builds, so they take turns.
    { name: 'checkout', testMatch: inCheckout, workers: 1 },
    { name: 'portal', testIgnore: [...inCheckout, 'faults/**', 'install/**', 'pictures/**', 'telephony/**'] },
  ],
});
