import { expect, part, test } from './fixtures.js';

test('has a Transcript tab and a rail mark only on hive desks, and Back and Forward work', async ({ page, start }) => {
  const { url } = await start();
  await page.goto(url);
  await expect(page).toHaveURL(/#\/desks\/ops\/transcript$/);
  await expect(page.locator('hive-desk-indicator')).toHaveCount(4);
  await page.getByRole('link', { name: 'Chat', exact: true }).click();
  await expect(page.locator(part('report')).last()).toContainText('#divert-van-2');
  await expect(page.locator(part('report')).last()).toBeInViewport();
  await page.getByRole('link', { name: 'General' }).click();
  await expect(page).toHaveURL(/#\/chat\/main$/);
  await expect(page.getByRole('link', { name: 'Transcript' })).toHaveCount(0);
  await page.goBack();
  await page.goBack();
  await expect(page.getByRole('link', { name: 'Transcript' })).toHaveAttribute('aria-current', 'page');
  await page.goForward();
  await expect(page.getByRole('link', { name: 'Chat', exact: true })).toHaveAttribute('aria-current', 'page');
});

test('says so for an unknown desk, route or row', async ({ page, start }) => {
  const { url } = await start();
  for (const [hash, words] of [
    ['/desks/<b>/transcript', 'no desk called “<b>”'],
    ['/settings', 'No such page'],
    ['/chat/%E0', 'No such page'],
    ['/chat/ops?at=99999', 'not in this desk’s history'],
  ]) {
    await page.goto(`${url}/#${hash}`);
    await expect(page.getByRole('alert')).toContainText(words);
  }
});

test('a referral leads to the desk that was asked', async ({ page, start }) => {
  await page.goto((await start()).transcriptUrl);
  await page.getByRole('link', { name: 'Referred to Commercial desk' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Commercial desk');
  await expect(page.locator(part('episode')).first()).not.toContainText('VM-14 is at');
});

test('keeps the search and the reader in its address, and the summary leads to rows', async ({ page, start }) => {
  const { transcriptUrl } = await start();
  await page.goto(`${transcriptUrl}?as=field_realist&q=is:aside`);
  await expect(page.locator(part('stub')).first()).toBeVisible();
  await page.getByRole('button', { name: '1 deadlock', exact: true }).click();
  await expect(page).toHaveURL(/\?q=outcome%3Adeadlocked&as=field_realist$/);
  await page.reload();
  await expect(page.locator(part('outcome'))).toHaveText(['deadlocked']);
  await expect(page.locator(part('read-as'))).toContainText('field_realist');
});

test('prints every row, expanded and unclipped, with asides as stubs', async ({ page, start }) => {
  await page.goto((await start()).transcriptUrl);
  await expect(page.getByText('refurbished part')).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator(`${part('toggle')}[aria-expanded=false]`)).toHaveCount(0);
  await expect(page.locator(part('outcome-deferred'))).toBeVisible();
  await expect(page.getByText('refurbished part')).toHaveCount(0);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeGreaterThan(5000);
  await page.emulateMedia({ media: 'screen' });
  await expect(page.getByText('refurbished part')).toBeVisible();
});

test('Back returns to the row whose cite was followed', async ({ page, start }) => {
  const rows = Array.from({ length: 150 }, (_, at) => ({ id: `${at + 1}`, author: 'ada', text: `Row ${at + 1}` }));
  const { url } = await start({ rows: [...rows, { id: '151', author: 'bo', text: 'So.', cites: ['20'] }] });
  await page.goto(`${url}/#/chat/file`);
  await page.locator(part('cite')).click();
  await expect(page.locator(part('row', '20'))).toBeInViewport();
  await page.goBack();
  await expect(page.locator(part('row', '151'))).toBeInViewport();
});

test('keeps a row in its address when going to it clears the search', async ({ page, start }) => {
  await page.goto(`${(await start()).transcriptUrl}?at=5&q=zzzz`);
  await expect(page.locator(part('marked', '5'))).toBeInViewport();
  await expect(page).toHaveURL(/transcript\?at=5$/);
});

test('stops saying that a row is missing once the address no longer names it', async ({ page, start }) => {
  await page.goto(`${(await start()).transcriptUrl}?at=nope`);
  await expect(page.getByRole('alert')).toBeVisible();
  await page.locator(part('search')).fill('van');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('Back returns from a figure of the summary', async ({ page, start }) => {
  await page.setViewportSize({ width: 1400, height: 900 });
  await page.goto((await start()).transcriptUrl);
  await page.getByRole('button', { name: '1 deadlock', exact: true }).click();
  await expect(page.locator(part('episode'))).toHaveCount(1);
  await page.goBack();
  await expect(page.locator(part('episode'))).toHaveCount(11);
});

test('on a phone that is turned, the tabs and the search stay on screen', async ({ page, start }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await page.goto(`${(await start()).url}/#/chat/ops`);
  await expect(page.locator(part('report')).last()).toBeInViewport();
  await expect(page.getByRole('link', { name: 'Transcript' })).toBeInViewport();
  await expect(page.locator(part('search'))).toBeInViewport();
});

test('a server that elides for an agent says whose view it is', async ({ page, start }) => {
  await page.goto((await start({ viewer: { kind: 'agent', id: 'field_realist' } })).transcriptUrl);
  await expect(page.locator(part('read-as'))).toHaveText('Read as field_realist');
});
