import { expect, test } from '@playwright/test';
import { cpSync, writeFileSync } from 'node:fs';
import { run } from '../shell.js';
import { inTemp } from './folders.js';

// None of these skips the check of the package's own declarations, but for Svelte, whose own do not pass it.
test('TypeScript, React 19 and Vue accept the examples and refuse each mistake', async () => {
  expect(await run(inTemp('react-19'), 'npx vue-tsc')).toBe('');
});

test('React 18 does so too', async () => {
  const config = { extends: './tsconfig.json', include: ['react', 'opencompany', 'mistakes/wrappers.tsx'] };
  writeFileSync(inTemp('react-18', 'only-react.json'), JSON.stringify(config));
  expect(await run(inTemp('react-18'), 'npx tsc --project only-react.json --skipDefaultLibCheck')).toBe('');
});

test('Svelte does so too', async () => {
  cpSync(inTemp('react-19', 'mistakes/Mistakes.svelte'), inTemp('react-19', 'svelte/Mistakes.svelte'));
  const printed = await run(inTemp('react-19'), 'npx svelte-check --workspace svelte --output machine').catch(String);
  expect(printed.match(/(ERROR|WARNING) .*/g)).toEqual([
    expect.stringMatching(/Mistakes.svelte" 5:.*sideways/),
    expect.stringMatching(/Mistakes.svelte" 6:.*'row' does not exist/),
  ]);
});
