// An operator's five questions, by keyboard alone, on an invented desk of 1,000 episodes. Each starts in the list.
import { expect, part, test } from './fixtures.js';

const HOUR = 3_600_000;

function episodeRows(number: number) {
  const id = (at: number) => String(number * 10 + at);
  const stuck = number % 50 === 0;
  return [
    { author: 'Dana', byPerson: true, text: `What about site ${number}?` },
    { author: 'ada', hiveMove: 'propose', topic: 'go', text: `Restock site ${number}.` },
    { author: 'bo', hiveMove: 'evidence', text: `Site ${number} sold out.` },
    { author: 'cy', hiveMove: 'evidence', text: 'The weather is mild.' },
    { author: 'bo', hiveMove: 'aside', audience: ['ada'], text: `Whisper ${number}.` },
    { author: 'cy', hiveMove: 'support', topic: 'go', cites: [id(2)], text: 'Agreed.' },
    { author: 'ada', hiveMove: 'commit', topic: 'go', cites: [id(5)], text: `Site ${number} is restocked first.` },
    {
      author: 'hive-report',
      text: stuck
        ? 'The desk deadlocked after 5 turns: #go and #stay carried together and nobody broke the tie.'
        : 'The desk settled on #go after 5 turns (backed by cy).',
    },
  ].map((row, at) => ({
    ...row,
    id: id(at),
    episodeId: id(0),
    atMillis: Date.now() - (1000 - number) * HOUR + at * 1000,
  }));
}

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test.beforeEach(async ({ page, start }) => {
  await page.goto(
    (await start({ rows: Array.from({ length: 1000 }, (_, number) => episodeRows(number)).flat() })).transcriptUrl,
  );
  await page.locator(part('toggle')).first().focus();
});

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test('finds last week’s deadlocks, on older pages too', async ({ page }) => {
  await page.keyboard.press('/');
  await page.keyboard.type('outcome:deadlocked after:7d from:Dana');
  await expect(page.locator(part('search-older'))).toBeVisible();
  await page.keyboard.press('Control+Enter');
  await expect(page.locator(part('search-older'))).toHaveCount(0, { timeout: 20_000 });
  await expect(page.locator(part('matches'))).toHaveText('1 of 3 matches');
  await expect(page.locator(part('title')).first()).toHaveText('What about site 950?');
});

test('shows the evidence that a decision rested on', async ({ page }) => {
  await page.keyboard.press('w');
  await expect(page.locator(part('row', '9993'))).toHaveAttribute('part', /dimmed/);
  await expect(page.locator(part('row', '9992'))).not.toHaveAttribute('part', /dimmed/);
});

test('tells whether an agent could have seen an aside', async ({ page }) => {
  await page.keyboard.press('a');
  await expect(page.getByRole('menu')).toBeVisible();
  await page.keyboard.press('c');
  await page.keyboard.press('Enter');
  await expect(page.locator(part('row', '9994')).locator(part('stub'))).toBeVisible();
});

test('copies a link to a row, and a link many pages back loads its way there', async ({ page }) => {
  await page.keyboard.press('j');
  await page.keyboard.press('c');
  await expect.poll(() => clipboard(page)).toMatch(/^http.*transcript\?at=9991$/);
  const link = (await clipboard(page)).replace('9991', '6002');
  await page.goto('about:blank');
  await page.goto(link);
  await expect(page.locator(part('marked'))).toContainText('Site 600 sold out.', { timeout: 20_000 });
  await expect(page.locator(part('marked'))).toBeInViewport();
});

test('copies a decision for a ticket', async ({ page }) => {
  await page.keyboard.press('r');
  await expect.poll(() => clipboard(page)).toContain('Site 999 is restocked first.');
  expect(await clipboard(page)).not.toContain('Whisper');
});
