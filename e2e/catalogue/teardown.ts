import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { baselines, NOT_COMPARED } from './platform.js';

/** Chromium packs a picture for speed. Playwright's own encoder gives the same pixels in 40% of the bytes. */
function repack(path: string): void {
  const { decodeWebp, encodeWebp } = createRequire(import.meta.url)('playwright-core/lib/coreBundle').utils;
  writeFileSync(path, encodeWebp(decodeWebp(readFileSync(path)), { lossless: true }));
}

export default function teardown(): void {
  // A run that compared nothing must not look like one that found no change.
  if (!existsSync(baselines)) return console.error(`\n${NOT_COMPARED}`);
  const paths = readdirSync(baselines).map((file) => join(baselines, file));
  paths.filter((path) => statSync(path).mtimeMs > performance.timeOrigin).forEach(repack);
}
