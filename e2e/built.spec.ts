// What only the build can get wrong: its size, and the cut that it makes in marked.
import { expect, test } from '@playwright/test';
import { build } from 'esbuild';
import fc from 'fast-check';
import { relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import { lex } from '../src/text/lex.js';

const BUDGET = 54_000;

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

test('the built lexer reads as the whole of marked does', async () => {
  const built = await import('../dist/lib/text/lex.js');
  const starts = ['', '', '  ', '    ', '\t', '> ', '- ', '* ', '1. ', '12) ', '- [x] ', '- [ ] ', '# ', '### '];
  const ends = [
    '',
    'word',
    'a | b',
    '| a | b |',
    '|:-|-:|',
    '```',
    '```ts \\*',
    '~~~',
    '---',
    '===',
    '***',
    '<div>',
    '[a]: b',
  ];
  const line = fc.tuple(fc.array(fc.constantFrom(...starts), { maxLength: 3 }), fc.constantFrom(...ends));
  const text = fc.array(line, { maxLength: 12 }).map((lines) => lines.map((each) => each.flat().join('')).join('\n'));
  const isSame = (source: string) => JSON.stringify(built.lex(source)) === JSON.stringify(lex(source));
  fc.assert(fc.property(text, isSame), { seed: 1, numRuns: 20_000 });
});
