// The static site as a designer uses it. It is served under a sub-path, and any other request fails the test.
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { MOVE_KINDS, OUTCOME_KINDS } from '../../src/model/index.js';
import { journal } from '../../src/samples/index.js';
import { ADDRESS, docsPages, serveCatalogue } from './catalogue.js';

const test = base.extend<{ noFaults: void }>({
  noFaults: [
    async ({ context }, use) => {
      const faults = await serveCatalogue(context);
      await use();
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});
test.use({ viewport: { width: 1400, height: 900 }, actionTimeout: 20_000 });
test.describe.configure({ timeout: 120_000 });
const soon = expect.configure({ timeout: 20_000 });

/** Opens a page in Storybook's frame, and gives what is inside the frame. */
async function visit(page: Page, path = ''): Promise<Locator> {
  await page.goto(`${ADDRESS}?globals=a11y.manual:!true${path && `&path=${path}`}`);
  return page.frameLocator('#storybook-preview-iframe').locator('body');
}

const openStory = (page: Page, id: string) => page.goto(`${ADDRESS}iframe.html?id=${id}&globals=a11y.manual:!true`);
const control = (within: Page | Locator, name: string) => within.locator(`[id^=control-][id$="-${name}"]`);

test('the front page shows a live desk, and its links lead on', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const preview = await visit(page);
  await soon(preview.getByRole('heading', { level: 1 })).toHaveText('hive-elements');
  await soon(preview.locator('[part=live]')).toBeVisible();
  await soon(preview.locator('[part=referral]').first()).toBeVisible();
  await preview.getByRole('link', { name: 'Move palette' }).click();
  await soon(preview.getByRole('heading', { level: 1 })).toHaveText('Move palette');
});

test('every page draws its stories, and an element’s page has its API', async ({ page }) => {
  await openStory(page, 'elements-move-badge--default');
  const preview = page.locator('#storybook-docs');
  await soon(page.locator('.stage')).toBeVisible();
  for (const { id, title } of docsPages.slice(1)) {
    await page.evaluate(
      (storyId) => window.__STORYBOOK_ADDONS_CHANNEL__.emit('setCurrentStory', { storyId, viewMode: 'docs' }),
      id,
    );
    await soon(preview.locator('.sbdocs-content > h1')).toHaveText(title.split('/').at(-1)!);
    await soon(preview.locator('.sb-story').first()).toBeVisible();
    await soon(preview.locator('.sb-story').filter({ hasNot: page.locator('.stage') })).toHaveCount(0);
    if (!title.startsWith('Elements/')) continue;
    await soon(preview.locator('h2')).toContainText(['Usage', 'Try it', 'Keys', 'API']);
    await soon(preview.getByRole('cell', { name: 'time-zone', exact: true })).toBeVisible();
  }
});

test('the toolbar switches scheme, theme, direction, density, language and viewer', async ({ page }) => {
  const preview = await visit(page, '/story/elements-episode--default');
  const card = preview.locator('[part=episode]');
  const choose = async (menu: string, option: string): Promise<void> => {
    await page.getByRole('button', { name: new RegExp(`^${menu} `) }).click();
    await page.getByRole('option', { name: option, exact: true }).click();
  };
  await soon(card).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await choose('Scheme', 'Dark');
  await soon(card).toHaveCSS('background-color', 'rgb(22, 24, 29)');
  await choose('Direction', 'RTL');
  await soon(preview.locator('[part~=row]').first()).toHaveCSS('border-right-width', '3px');
  await choose('Density', 'Compact');
  await soon(card).toHaveCSS('padding-bottom', '4px');
  await choose('Language', 'Deutsch');
  await soon(preview.locator('[part~=outcome]')).toHaveText('beschlossen');
  await choose('Viewer', 'field_realist');
  await soon(preview.locator('[part=stub]')).toBeVisible();
  await choose('Theme', 'Ledger');
  await soon(card).toHaveCSS('border-top-style', 'double');
});

test('an element’s controls drive it', async ({ page }) => {
  const preview = await visit(page, '/story/elements-transcript--default');
  await soon(preview.locator('[part=episode]')).toHaveCount(3);
  await page.getByRole('radio', { name: 'all' }).check();
  await soon(preview.locator('[part=toggle][aria-expanded=true]')).toHaveCount(3);
  await control(page, 'query').fill('outcome:failed');
  await soon(preview.locator('[part=episode]')).toHaveCount(1);
});

test('a token’s control restyles a whole transcript', async ({ page }) => {
  const preview = await visit(page, '/docs/design-tokens--docs');
  await control(preview, '--hive-move-commit').fill('#aa00aa');
  await soon(preview.locator('[part~=row][part~=move-commit]')).toHaveCSS('border-left-color', 'rgb(170, 0, 170)');
  await soon(preview.locator('[part~=outcome-committed]')).toHaveCSS('color', 'rgb(170, 0, 170)');
  await control(preview, '--hive-radius').fill('0px');
  await soon(preview.locator('[part=episode]').first()).toHaveCSS('border-radius', '0px');
});

test('the palette measures contrast as drawn, and a poor colour fails', async ({ page }) => {
  const preview = await visit(page, '/docs/design-move-palette--docs');
  const ratios = preview.locator('story-contrast');
  await soon(ratios).toHaveText(Array(2 * (MOVE_KINDS.length + OUTCOME_KINDS.length)).fill(/^\d+\.\d:1 AA$/));
  await control(preview, '--hive-move-commit').fill('#808080');
  // Grey #808080 against white is 3.95:1.
  await soon(ratios.nth(6)).toHaveText('3.9:1 fails');
});

test('the palette’s switch shows five kinds of colour vision', async ({ page }) => {
  await openStory(page, 'design-move-palette--moves');
  await page.evaluate(() => document.fonts.ready);
  const pictures = new Set<string>();
  for (const name of ['protan', 'deutan', 'tritan', 'greyscale', 'typical']) {
    await page.getByRole('radio', { name }).check();
    pictures.add((await page.locator('[part~=badge][part~=move-commit]').first().screenshot()).toString('base64'));
  }
  expect(pictures.size).toBe(5);
});

test('the playground shows pasted rows and a dropped journal, and names a bad line', async ({ page }) => {
  await openStory(page, 'playground--playground');
  const box = page.getByRole('textbox');
  await box.fill('[{ "id": 1, "author": "ann", "text": "Pasted", "hive_move": "refute" }]');
  await soon(page.locator('[part~=row][part~=move-refute]')).toContainText('Pasted');

  await box.fill('{"id":"1","author":"ann","text":"Kept"}\n{oops\n');
  await soon(page.locator('story-playground p[role=status]')).toContainText('Line 2');
  await soon(page.locator('[part=body]')).toHaveText('Kept');

  const dataTransfer = await page.evaluateHandle(
    (lines) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(lines, 'events.jsonl'));
      return transfer;
    },
    journal.map((record) => `${JSON.stringify(record)}\n`),
  );
  await box.dispatchEvent('drop', { dataTransfer });
  await soon(page.locator('[part=title]').first()).toContainText('The chiller in VM-14');
  await page.getByRole('combobox', { name: 'Desk' }).selectOption({ index: 1 });
  await soon(page.locator('[part=title]').first()).toContainText('business park');
});
