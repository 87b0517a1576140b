// `npm run screenshot`: the README's picture, of the console on the sample company.
import { chromium } from '@playwright/test';
import { serve } from '../../src/cli/serve.js';
import { launchOptions, NOW, PINNED } from '../catalogue/pinned.js';

const served = await serve({ consoleFolder: 'dist/console' });
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ ...PINNED, viewport: { width: 1420, height: 1162 }, deviceScaleFactor: 1.5 });
await page.clock.setFixedTime(NOW);
await page.goto(served.transcriptUrl);
await page.getByRole('button', { name: 'Map' }).click();
await page.locator('[part=mark]').first().waitFor();
await page.locator('[part=members]').waitFor();
await page.mouse.move(0, 0);
await page.screenshot({ path: 'docs/images/transcript.png' });
await Promise.all([browser.close(), served.close()]);
