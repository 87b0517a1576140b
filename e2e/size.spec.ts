import { expect, test } from '@playwright/test';
import { build } from 'esbuild';
import { relative } from 'node:path';
import { gzipSync } from 'node:zlib';

const BUDGET = 75_000;

test('the main entry, with its dependencies and before anything loads on demand, is within its budget', async () => {
  const { outputFiles, metafile } = await build({
    stdin: { contents: `import 'hive-elements'`, resolveDir: '.' },
    ...{ bundle: true, minify: true, splitting: true, format: 'esm', target: 'es2022', legalComments: 'none' },
    ...{ outdir: 'out', write: false, metafile: true },
  });
  const first = new Set(['out/stdin.js']);
  for (const file of first) {
    for (const { kind, path } of metafile.outputs[file].imports) if (kind !== 'dynamic-import') first.add(path);
  }
  const files = outputFiles.filter(({ path }) => first.has(relative('.', path).replaceAll('\\', '/')));
  const size = files.reduce((sum, { contents }) => sum + gzipSync(contents, { level: 9 }).length, 0);
  console.log(`hive-elements is ${size} bytes gzipped.`);
  expect(files.map(({ text }) => text).join()).toContain('hive-transcript');
  expect(size).toBeLessThanOrEqual(BUDGET);
});
