// What is in the package, and what a page's bundler takes from it.
import { expect, test } from '@playwright/test';
import { build } from 'esbuild';
import { readFileSync } from 'node:fs';
import { CHECKOUT, run } from '../shell.js';
import { TARBALL } from './folders.js';

const read = (path: string) => readFileSync(`${CHECKOUT}/${path}`, 'utf8');

/** The files that give code to a bundle of `contents`. */
async function bundled(contents: string) {
  const stdin = { contents, resolveDir: CHECKOUT };
  const { metafile, warnings } = await build({ stdin, bundle: true, format: 'esm', write: false, metafile: true });
  expect(warnings).toEqual([]);
  const inputs = Object.entries(Object.values(metafile.outputs)[0].inputs);
  return inputs.flatMap(([path, { bytesInOutput }]) => (bytesInOutput ? path : [])).join('\n');
}

test('publint finds nothing', async () => {
  expect(await run(CHECKOUT, `npx publint run "${TARBALL}" --strict`)).toContain('All good!');
});

test('the types resolve as the code does', async () => {
  expect(await run(CHECKOUT, `npx attw "${TARBALL}" --profile esm-only`)).toContain('hive-elements/react');
});

test('the main entry and the React transcript bring no grammar, client or samples', async () => {
  for (const source of [`import 'hive-elements'`, `export { HiveTranscript } from 'hive-elements/react'`]) {
    const files = await bundled(source);
    expect(files).toContain('dist/lib/elements/index.js');
    expect(files).not.toMatch(/opencompany|samples|console/);
  }
  expect(await bundled(`import 'hive-elements/desk'`)).toContain('projection/grammar.js');
});

test('the class of one element registers nothing, and brings no other', async () => {
  const files = await bundled(`export * from 'hive-elements/elements/hive-move-badge'`);
  expect(files).toContain('hive-move-badge.js');
  expect(files).not.toMatch(/define\.js|hive-transcript|marked/);
});

test('what the build copies in has its licence with it', () => {
  const names = read('dist/THIRD-PARTY-NOTICES.md').match(/(?<=^## )\S+(?= \d)/gm);
  expect(names).toEqual(
    expect.arrayContaining(['lucide', 'marked', 'hono', 'commander', '@fontsource-variable/inter']),
  );
  const [banner] = read('dist/cdn/hive-elements.js').split('*/', 1);
  for (const holder of ['Lucide', 'Google', 'MarkedJS', 'Espen Hovlandsdal']) expect(banner).toContain(holder);
});

test('the editor’s data offers each attribute’s values', () => {
  const { tags } = JSON.parse(read('dist/html-custom-data.json'));
  const { attributes } = tags.find(({ name }) => name === 'hive-desk');
  expect(attributes).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ name: 'expand', values: [{ name: 'latest' }, { name: 'all' }, { name: 'none' }] }),
      expect.objectContaining({ name: 'hide-toolbar', valueSet: 'v' }),
    ]),
  );
});
