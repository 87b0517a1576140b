import { expect, test } from '@playwright/test';
import { cpSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { CHECKOUT, run } from '../shell.js';
import { install, inTemp, TARBALL } from './folders.js';

const REACT = ['react', 'react-dom', '@types/react', '@types/react-dom'];

for (const major of [19, 18]) {
  test(`the examples build against the tarball, with React ${major}`, async () => {
    const folder = inTemp(`react-${major}`);
    const filter = (path: string) => !['node_modules', 'dist'].includes(basename(path));
    cpSync(`${CHECKOUT}/examples`, folder, { recursive: true, filter });
    cpSync(`${import.meta.dirname}/mistakes`, `${folder}/mistakes`, { recursive: true });
    await install(folder, TARBALL, ...(major === 18 ? REACT.map((name) => `${name}@18`) : []));
    expect(readFileSync(`${folder}/node_modules/react/package.json`, 'utf8')).toContain(`"version": "${major}.`);
    // Only a development build has StrictMode's second run, and the frameworks' warnings.
    expect(await run(folder, 'npm run build', { NODE_ENV: 'development' })).not.toMatch(/warning/i);
  });
}
