import { test } from '@playwright/test';
import { readdirSync, renameSync } from 'node:fs';
import { CHECKOUT, run } from '../shell.js';
import { inTemp, TARBALL } from './folders.js';

test('npm pack packs what was last built', async () => {
  await run(CHECKOUT, `npm pack --ignore-scripts --pack-destination "${inTemp()}"`);
  renameSync(inTemp(readdirSync(inTemp()).find((name) => name.endsWith('.tgz'))!), TARBALL);
});
