import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { designTokens, tokenTable } from '../../scripts/design-tokens.js';
import { baseStyles } from '../../src/elements/internal/theme/base.styles.js';
import { codeStyles } from '../../src/elements/internal/theme/code.styles.js';

const filesIn = (folder: string, ending: string) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith(ending))
    .map((path) => readFileSync(`${folder}/${path}`, 'utf8'));
const namesIn = (text: string, pattern: RegExp) =>
  [...new Set(Array.from(text.matchAll(pattern), ([, name]) => name))].sort();

/** Two sheets are built from the table of tokens. The other sheets are as they are written. */
const css = [
  baseStyles.cssText,
  codeStyles.cssText,
  ...filesIn('src/elements', '.ts'),
  ...filesIn('src/console/hive-desk', '.ts'),
].join('\n');
const page = readFileSync('docs/theming.md', 'utf8');
const documented = namesIn(page, /^\| `(--hive-[\w-]+)`/gm);

test('the tokens that are read are the tokens that are documented', () => {
  assert.deepEqual(namesIn(css, /var\((--hive-[\w-]*\w)[,)]/g), documented);
});

test('a token that is read into a private property is used through it', () => {
  const used = namesIn(css, /var\((--_[\w-]+)/g);
  assert.deepEqual(namesIn(css, /(--_[\w-]+):/g), used);
});

test('no element sets a token', () => {
  assert.deepEqual(namesIn(css, /(--hive-[\w-]+)\s*:/g), []);
});

test('the page on theming has the current table', () => {
  assert.ok(page.includes(tokenTable), 'Run: npm run tokens');
  assert.doesNotMatch(tokenTable, /undefined/);
});

test('the themes name only real tokens', () => {
  const named = namesIn(filesIn('src/themes', '.css').join(''), /(--hive-[\w-]+)/g);
  assert.ok(named.length > 10);
  assert.deepEqual(
    named.filter((name) => !documented.includes(name)),
    [],
  );
});

test('the design tokens file has every token that has a value, and its references resolve', () => {
  const groups = designTokens();
  const tokens = Object.values(groups).flatMap((group) => Object.values(group));
  assert.deepEqual(
    [...new Set(tokens.map(({ $extensions }) => $extensions['hive-elements'].css))].sort(),
    documented.filter((name) => name !== '--hive-font-family'),
  );
  for (const { $value } of tokens.filter(({ $value }) => typeof $value === 'string')) {
    const [, group, name] = /^\{(\w+)\.(.+)\}$/.exec($value);
    assert.match(groups[group][name].$value.hex, /^#[0-9a-f]{6}$/);
  }
  assert.deepEqual(groups.light['color-surface'].$value, { colorSpace: 'srgb', components: [1, 1, 1], hex: '#ffffff' });
  assert.deepEqual(groups.base.space.$value, { value: 8, unit: 'px' });
});
