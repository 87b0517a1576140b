import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { baselines, isRedrawn, platform } from './platform.js';

/** Chromium packs a picture for speed. Playwright's own encoder gives the same pixels in 40% of the bytes. */
function repack(path: string): void {
  const { decodeWebp, encodeWebp } = createRequire(import.meta.url)('playwright-core/lib/coreBundle').utils;
  writeFileSync(path, encodeWebp(decodeWebp(readFileSync(path)), { lossless: true }));
}

/** Tidies up after pictures were accepted. Those of any other platform are out of date from then on. */
export default function teardown(): void {
  if (isRedrawn || !existsSync(baselines)) return;
  const paths = readdirSync(baselines).map((file) => join(baselines, file));
  const accepted = paths.filter((path) => statSync(path).mtimeMs > performance.timeOrigin);
  if (!accepted.length) return;
  accepted.forEach(repack);
  const others = readdirSync(dirname(baselines)).filter((name) => name !== platform);
  for (const name of others) rmSync(join(dirname(baselines), name), { recursive: true });
}
