import { defineConfig } from '@playwright/test';
import { chromiumArgs, chromiumPath } from './scripts/browser.mjs';

export default defineConfig({
  testDir: 'e2e',
  workers: 2,
  reporter: 'dot',
  forbidOnly: Boolean(process.env.CI),
  use: { locale: 'en-GB', timezoneId: 'UTC', launchOptions: { executablePath: chromiumPath(), args: chromiumArgs } },
});
