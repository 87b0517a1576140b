// Finds a Chromium for the tests and the benchmark, and installs one on a machine that has none.
import { chromium } from '@playwright/test';
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const isRoot = process.getuid?.() === 0;

export const chromiumArgs = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  ...(isRoot ? ['--no-sandbox'] : []),
];

export const onPath = (...names) =>
  names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find(existsSync);

const installed = () =>
  process.env.CHROME_PATH ??
  onPath('chromium', 'chromium-browser', 'google-chrome') ??
  [chromium.executablePath()].find(existsSync);

export function chromiumPath() {
  if (!installed()) {
    const install =
      isRoot && onPath('apt-get')
        ? 'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium'
        : 'npx playwright install chromium';
    execSync(install, { stdio: 'inherit' });
  }
  return installed();
}
