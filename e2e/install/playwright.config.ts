import { defineConfig } from '@playwright/test';
import { inChromium } from '../playwright.config';

export default defineConfig(inChromium, {
  outputDir: '../../test-results/install',
  workers: 1,
  timeout: 1_200_000,
});
