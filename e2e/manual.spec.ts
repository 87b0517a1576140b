// Runs the snippets of the README and of the pages under docs/, as they are written.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { journal } from '../src/samples/index.js';
import { build } from 'vite';
import { expect, part, test } from './fixtures.js';

const snippets = (file: string, language: string) =>
  Array.from(
    readFileSync(file, 'utf8').matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm')),
    (found) => found[1],
  );

/** A snippet's folder is inside the package, so `hive-elements` resolves through its own exports. */
function place(name: string, code: string) {
  const folder = test.info().outputPath();
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'events.jsonl'), journal.map((record) => `${JSON.stringify(record)}\n`).join(''));
  copyFileSync('test/fixtures/opencompany/history-b.json', join(folder, 'history.json'));
  writeFileSync(join(folder, name), code);
  return folder;
}

const inFolderOf = (code: string) => ({ cwd: place('snippet.mjs', code), env: { ...process.env, FORCE_COLOR: '0' } });

const output = async (code: string) => (await promisify(execFile)('node', ['snippet.mjs'], inFolderOf(code))).stdout;

/** Runs a snippet that never ends, for as long as `use` takes. */
async function whileRunning(code: string, use: (printed: () => string) => Promise<void>) {
  const child = spawn('node', ['snippet.mjs'], inFolderOf(code));
  let printed = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (printed += data));
  await use(() => printed).finally(() => child.kill());
}

async function open(page, folder: string, query = '') {
  await page.route('http://127.0.0.1/**', (route) => {
    const { pathname } = new URL(route.request().url());
    const path = pathname.replace(/^\/node_modules\/hive-elements/, '.');
    return route.fulfill({ path: path === pathname ? join(folder, path) : path });
  });
  await page.goto(`http://127.0.0.1/index.html${query}`);
}

test('the README’s embed shows a committed episode', async ({ page }) => {
  await open(page, place('index.html', snippets('README.md', 'html')[0]));
  await expect(page.locator(part('outcome'))).toHaveText('committed');
  await expect(page.locator(part('decision'))).toContainText('Divert van 2.');
});

test('the elements’ page follows a link and a figure of its summary', async ({ page }) => {
  const root = place('index.html', snippets('docs/elements.md', 'html')[0]);
  await build({ root, configFile: false, logLevel: 'error' });
  await open(page, join(root, 'dist'), '?at=3');
  await expect(page.locator(part('marked'))).toBeInViewport();
  await page
    .locator(`${part('figure')}[data-query="outcome:deadlocked"]`)
    .first()
    .click();
  await expect(page.locator(part('search'))).toHaveValue('outcome:deadlocked');
});

test('the model’s and the search’s snippets give what they say', async () => {
  expect(await output(snippets('docs/model.md', 'js')[0])).toMatch(/^2 committed bob\ntrue\n[^]*Divert van 2/);
  const search = snippets('docs/search.md', 'js')[0].replace(/^search\(.*\)/m, 'console.log($&.map(({ id }) => id))');
  expect(await output(search)).toBe("[ '1' ]\n");
});

test('Ledger and the Tokens page’s CSS keep their colours through a default build', async ({ page }) => {
  const style = `<style>${snippets('stories/design/tokens.mdx', 'css')[0]}</style>`;
  const root = place('index.html', style + snippets('docs/theming.md', 'html').join(''));
  await build({ root, configFile: false, logLevel: 'error' });
  await open(page, join(root, 'dist'));
  const card = page.locator('.hive-ledger').locator(part('episode')).first();
  await expect(card).toHaveCSS('background-color', 'rgb(255, 252, 244)');
  await expect(page.locator('[lang=de]').locator(part('outcome')).first()).toHaveCSS('color', 'rgb(15, 118, 110)');
  await page.evaluate(() => (document.body.style.colorScheme = 'dark'));
  await expect(card).toHaveCSS('background-color', 'rgb(31, 27, 22)');
});

test('the theming page’s snippets restyle and translate a transcript', async ({ page }) => {
  const styles = snippets('docs/theming.md', 'css').map((css) => `<style>${css}</style>`);
  const root = place('index.html', [...styles, ...snippets('docs/theming.md', 'html')].join(''));
  await build({ root, configFile: false, logLevel: 'error' });
  await open(page, join(root, 'dist'));
  const [themed, german] = [page.locator('.hive-ledger'), page.locator('[lang=de]')];
  await expect(themed.locator(part('episode')).first()).toHaveCSS('border-top-style', 'double');
  await expect(german.locator(part('outcome')).first()).toHaveCSS('color', 'rgb(15, 118, 110)');
  await expect(german.locator(part('author')).first()).toHaveCSS('text-transform', 'uppercase');
  await expect(german.locator(part('stats')).first()).toContainText('7 Züge');
  await expect(german.locator(part('audience'))).toHaveText('vertraulich zwischen fleet_tech und route_planner');
  expect(await output(snippets('docs/theming.md', 'js')[0])).toContain('"searchHint"');
});

test('the testing page’s snippets pass against the console', async ({ start, launchOptions }) => {
  const [spec, builders] = snippets('docs/testing.md', 'js');
  expect(await output(builders)).toBe('2 committed\n');
  const use = { baseURL: (await start()).url, launchOptions };
  const cwd = place('desk.spec.js', spec);
  writeFileSync(
    join(cwd, 'playwright.config.js'),
    `export default ${JSON.stringify({ testDir: '.', outputDir: 'out', use })}`,
  );
  const env = { PATH: process.env.PATH, HOME: process.env.HOME };
  const { stdout } = await promisify(execFile)('npx', ['playwright', 'test', '--config', cwd], { env });
  expect(stdout).toContain('2 passed');
});

test.describe('the host’s snippets', () => {
  const [feed, signed, backend, reader] = snippets('docs/host.md', 'js');

  test('follow a desk, with and without a header', async ({ start }) => {
    const { url } = await start();
    const watched =
      signed.replace(/^(new DeskFeed.*)\.start\(\);/m, 'const feed = $1;\n') + feed.split('\n').slice(3).join('\n');
    for (const code of [feed, watched]) {
      await whileRunning(code.replace('http://127.0.0.1:4173', url), (printed) =>
        expect.poll(printed).toMatch(/^ready [1-9]/m),
      );
    }
  });

  test('project for whoever signed in', async () => {
    const probe = createServer().listen(0, '127.0.0.1');
    await once(probe, 'listening');
    const { port } = probe.address() as { port: number };
    await promisify(probe.close.bind(probe))();
    const stubs = async (headers = {}) =>
      (await (await fetch(`http://127.0.0.1:${port}`, { headers })).json()).filter((row) => row.elided).length;
    await whileRunning(backend.replace('8080', String(port)), async () => {
      await expect(async () =>
        expect(await stubs({ authorization: 'Bearer fleet-token' })).toBeLessThan(await stubs()),
      ).toPass();
    });
  });

  test('read a journal', async () => {
    expect(await output(reader)).toMatch(/^ops [1-9]/m);
  });
});
