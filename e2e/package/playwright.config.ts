// The package as its users get it: packed, and installed in folders outside the checkout.
import { defineConfig } from '@playwright/test';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import base from '../../playwright.config.js';

// Workers read this file too, and inherit the folder.
if (!process.env.HIVE_PACKAGE_FOLDER) {
  const folder = (process.env.HIVE_PACKAGE_FOLDER = mkdtempSync(join(tmpdir(), 'hive-package-')));
  process.on('exit', () => rmSync(folder, { recursive: true }));
}

export default defineConfig({
  ...base,
  testDir: '.',
  outputDir: '../../test-results/package',
  timeout: 300_000,
  projects: [
    { name: 'pack', testMatch: 'pack.setup.ts' },
    { name: 'build', testMatch: 'examples.setup.ts', dependencies: ['pack'] },
    { name: 'tarball', testMatch: ['installed.check.ts', 'contents.check.ts'], dependencies: ['pack'] },
    { name: 'examples', testMatch: ['examples.check.ts', 'types.check.ts'], dependencies: ['build'] },
    { name: 'git', testMatch: 'installed.check.ts' },
  ],
});
