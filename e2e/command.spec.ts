// The built command and `npm start`, with what they make opened in a browser.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, part, test } from './fixtures.js';

const HOSTILE = '</script><script>document.title = "run"</script><!-- <img src=x>';
const ROWS = [
  { id: 'q', episodeId: 'q', author: 'Dana', byPerson: true, text: 'What next?' },
  { id: 'b', episodeId: 'q', author: 'ada', hiveMove: 'propose', text: HOSTILE },
  { id: 'a', episodeId: 'q', author: 'bo', audience: ['ada'], text: 'A whisper.' },
];

function rowsFile() {
  const file = test.info().outputPath('rows.json');
  writeFileSync(file, JSON.stringify(ROWS));
  return file;
}

test('npm start opens a file of rows at the address that it prints', async ({ page }) => {
  const started = spawn(process.execPath, ['scripts/start.mjs', rowsFile(), '--port', '0']);
  try {
    const [printed] = await once(started.stdout, 'data');
    await page.goto(/http:\S+/.exec(String(printed))![0]);
    await expect(page.locator(part('body'))).toHaveText(ROWS.map(({ text }) => text));
  } finally {
    started.kill();
  }
});

test('an exported page works offline, with search, text as text and asides as stubs', async ({ page, context }) => {
  const out = test.info().outputPath('desk.html');
  execFileSync(process.execPath, ['dist/cli.js', 'export', rowsFile(), '-o', out]);
  await context.setOffline(true);
  await page.goto(pathToFileURL(out).href);
  await expect(page.locator(part('row', 'b')).locator(part('body'))).toHaveText(HOSTILE);
  await expect(page).not.toHaveTitle('run');
  await expect(page.locator(part('stub'))).toHaveText('[aside between bo and ada]');
  expect(await page.content()).not.toContain('A whisper.');
  await page.getByRole('searchbox').fill('img');
  await expect(page.locator('mark')).toHaveText('img');
});
