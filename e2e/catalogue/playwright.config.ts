// The suites that run on the built Storybook. Their files end in .check.ts, so the end-to-end run leaves them alone.
import { defineConfig } from '@playwright/test';
import { join } from 'node:path';
import { launchOptions, PINNED } from './pinned.js';
import { baselines, isRedrawn } from './platform.js';

/** Enough to forgive one processor's rounding against another's, and no more. No pixel may pass it. */
const tolerance = { threshold: 0.02, maxDiffPixels: 0 };
const outputDir = join(import.meta.dirname, '../../test-results/catalogue');

export default defineConfig({
  testMatch: '*.check.ts',
  outputDir,
  workers: 2,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // A new story fails until its pictures are accepted.
  updateSnapshots: 'none',
  globalTeardown: './teardown.ts',
  reporter: [
    ['dot'],
    ['html', { open: 'never', outputFolder: '../../playwright-report' }],
    ['json', { outputFile: process.env.PLAYWRIGHT_JSON_OUTPUT_FILE ?? `${outputDir}/report.json` }],
  ],
  expect: { toHaveScreenshot: tolerance, toMatchSnapshot: tolerance },
  use: { ...PINNED, launchOptions },
  projects: [
    ...(isRedrawn ? [{ name: 'redraw', testDir: '../visual', testMatch: 'redraw.setup.ts' }] : []),
    {
      name: 'visual',
      dependencies: isRedrawn ? ['redraw'] : [],
      testDir: '../visual',
      testIgnore: 'bites.*',
      snapshotPathTemplate: `${baselines}/{arg}{ext}`,
    },
    {
      name: 'bites',
      testDir: '../visual',
      testMatch: 'bites.check.ts',
      snapshotPathTemplate: `${outputDir}/{arg}{ext}`,
    },
    { name: 'accessibility', testDir: '../accessibility', snapshotPathTemplate: '{testDir}/trees/{arg}{ext}' },
    { name: 'pages', testDir: '.' },
  ],
});
