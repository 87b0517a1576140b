import { expect, test } from '@playwright/test';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';

const BUDGET = 75_000;

test('the main entry, as Vite builds it and before anything loads on demand, is within its budget', async () => {
  const input = fileURLToPath(import.meta.resolve('hive-elements'));
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, rolldownOptions: { input } },
  });
  const first = new Set(output.filter(({ isEntry }) => isEntry));
  for (const { imports } of first)
    for (const name of imports) first.add(output.find(({ fileName }) => fileName === name));
  const codes = Array.from(first, ({ code }) => code);
  const size = codes.reduce((sum, code) => sum + gzipSync(code, { level: 9 }).length, 0);
  console.log(`hive-elements is ${size} bytes gzipped.`);
  expect(codes.join()).toContain('hive-transcript');
  expect(size).toBeLessThanOrEqual(BUDGET);
});
