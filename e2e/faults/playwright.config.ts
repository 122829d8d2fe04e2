import { defineConfig } from '@playwright/test';
import browserTests from '../playwright.config';

export default defineConfig({
  ...browserTests,
  testIgnore: [],
  outputDir: '../../test-results',
  timeout: 1_200_000,
});
