import { defineConfig } from '@playwright/test';
import { inChromium } from '../playwright.config';

export default defineConfig(inChromium, {
  outputDir: '../../test-results/pictures',
  globalSetup: '../support/prepareDemo.ts',
  workers: 1,
});
