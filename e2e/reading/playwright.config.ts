// The tests that read as people do. Their files end in .check.ts, so the end-to-end run leaves them alone.
import { defineConfig } from '@playwright/test';
import base from '../../playwright.config.js';

export default defineConfig({
  ...base,
  testDir: '.',
  testMatch: '*.check.ts',
  outputDir: '../../test-results/reading',
  fullyParallel: true,
  // A scrollbar that comes and goes changes the width of every row.
  use: { ...base.use, launchOptions: { ...base.use.launchOptions, ignoreDefaultArgs: ['--hide-scrollbars'] } },
});
