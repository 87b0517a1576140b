import { defineConfig } from '@playwright/test';
import { chromiumArgs, chromiumPath } from './scripts/browser.mjs';

export default defineConfig({
  testDir: 'e2e',
  workers: 2,
  // Only for a hang: on a busy machine a page can take over five seconds to load.
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: 'dot',
  forbidOnly: Boolean(process.env.CI),
  use: { locale: 'en-GB', timezoneId: 'UTC', launchOptions: { executablePath: chromiumPath(), args: chromiumArgs } },
});
