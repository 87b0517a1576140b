// An empty folder, and one `npm install`: of the tarball, or of this checkout's last commit by its git URL.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, part, test } from '../fixtures.js';
import { CHECKOUT, run, userEnv } from '../shell.js';
import { install, inTemp, TARBALL } from './folders.js';

let folder: string;

test.beforeAll(async () => {
  const { name } = test.info().project;
  mkdirSync((folder = inTemp(name)), { recursive: true });
  writeFileSync(`${folder}/package.json`, '{}');
  await install(folder, name === 'git' ? `git+${pathToFileURL(CHECKOUT)}` : TARBALL);
});

test('it brings Lit, marked and Floating UI, and no framework, server or icon library', () => {
  const installed = readdirSync(`${folder}/node_modules`).filter((name) => !/^(\.|@?lit)/.test(name));
  // Lit's React wrapper asks for React's types.
  expect(installed).toEqual(['@floating-ui', '@types', 'csstype', 'hive-elements', 'marked']);
});

test('one script tag shows a transcript', async ({ page }) => {
  cpSync(`${CHECKOUT}/examples/script-tag.html`, `${folder}/index.html`);
  await page.route('**', (route) => route.fulfill({ path: folder + new URL(route.request().url()).pathname }));
  await page.goto('http://localhost/index.html');
  await expect(page.locator(part('stats'))).toHaveText(/2 turns.*2 members.*committed/);
  await expect(page.locator(part('row', '2')).locator('strong')).toHaveText('clinic');
});

test('npx hive-elements serve opens the console', async ({ page }) => {
  // In a group of its own, so that the command ends with npx.
  const args = ['--no', 'hive-elements', 'serve', '--port', '0'];
  const started = spawn('npx', args, { cwd: folder, env: userEnv, detached: true });
  try {
    const [printed] = await once(started.stdout, 'data');
    await page.goto(/http:\S+/.exec(String(printed))![0]);
    await expect(page.locator(part('badge')).first()).toBeVisible();
  } finally {
    process.kill(-started.pid!);
  }
});

test('every entry imports in Node, with no DOM', async () => {
  await install(folder, 'react', 'react-dom');
  const root = `${folder}/node_modules/hive-elements`;
  const { exports, customElements } = JSON.parse(readFileSync(`${root}/package.json`, 'utf8'));
  const { modules } = JSON.parse(readFileSync(`${root}/${customElements}`, 'utf8'));
  expect(modules.filter(({ path }) => !existsSync(`${root}/${path}`))).toEqual([]);
  const tags = modules.flatMap(({ declarations }) => declarations.flatMap(({ tagName }) => tagName ?? []));
  const entries = Object.keys(exports)
    // The one file for a script tag has Lit's build for browsers in it.
    .filter((entry) => exports[entry].types && !entry.includes('cdn'))
    .flatMap((entry) => (entry.endsWith('*') ? tags.map((tag) => entry.replace('*', tag)) : entry))
    .map((entry) => entry.replace('.', 'hive-elements'));
  expect(entries).toEqual(expect.arrayContaining(['hive-elements/react', 'hive-elements/elements/hive-message']));
  const script = [
    ...entries.map((entry) => `await import('${entry}');`),
    `const { createRequire } = await import('node:module');`,
    `console.log(createRequire(import.meta.url)('hive-elements/schema/message-view.schema.json').type);`,
  ];
  writeFileSync(`${folder}/entries.mjs`, script.join('\n'));
  expect(await run(folder, 'node entries.mjs')).toBe('object\n');
});
