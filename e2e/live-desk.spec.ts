// <hive-desk> in a browser, against a host that speaks the unprojected formats and misbehaves.
import * as fc from 'fast-check';
import { LOGIN_PAGE, UnrulyHost } from '../test/support/unruly-host.js';
import { expect, part, test } from './fixtures.js';

const reply = (id: number, text = `Row ${id}`) => ({
  id: String(id),
  channel: 'fleet_tech',
  author: 'fleet_tech',
  text,
  atMillis: 1e12 + id,
});

let host: UnrulyHost;

test.beforeEach(async ({ page }) => {
  host = await UnrulyHost.start({ ops: [reply(1)], intel: [reply(2, 'Intel row')] });
  host.intercept = () => ({ status: 200, type: 'text/html', body: '<!doctype html><body>' });
  await page.goto(host.url);
  host.intercept = undefined;
  await page.addScriptTag({ path: 'dist/cdn/hive-elements.js', type: 'module' });
  await page.evaluate(() => customElements.whenDefined('hive-desk').then(() => {}));
});
test.afterEach(() => host.close());

const show = (page, html = '<hive-desk desk="ops" windowing="off"></hive-desk>') =>
  page.evaluate((html) => void (document.body.innerHTML = html), html);
const bodies = (page) => page.locator(part('body'));

test('after 50 cuts at random moments the rows on screen equal the host’s', async ({ page }) => {
  await page.evaluate(async () => {
    const element = Object.assign(document.createElement('hive-desk'), { windowing: 'off' });
    const { DeskFeed } = await import(
      URL.createObjectURL(new Blob([document.scripts[0].text], { type: 'text/javascript' }))
    );
    element.feed = new DeskFeed({ host: '', desk: 'ops', timings: { retryMillis: 5, maxRetryMillis: 30 } });
    document.body.append(element);
  });
  await expect(bodies(page)).toHaveText(['Row 1']);
  let id = 10;
  for (const [before, wait] of await fc.sample(fc.tuple(fc.nat(4), fc.nat(60)), { seed: 7, numRuns: 50 })) {
    for (let count = 0; count < before; count++) host.post(reply(id++));
    // The pause only varies where the cut falls. The result must hold for any.
    await page.waitForTimeout(wait);
    host.cut();
    host.post(reply(id++));
  }
  await expect(bodies(page)).toHaveText(
    host.history.ops.map(({ text }) => text),
    { timeout: 15_000 },
  );
  await expect(page.locator(part('status'))).toHaveCount(0);
});

test('seven desks share one stream, which a move keeps and removal ends', async ({ page }) => {
  await show(page, '<hive-desk desk="ops"></hive-desk>'.repeat(7));
  await expect(bodies(page)).toHaveCount(7);
  host.post(reply(5));
  await expect(bodies(page)).toHaveCount(14);
  const asked = host.requests.length;
  await page.evaluate(() => document.body.append(...document.body.children));
  host.post(reply(6));
  await expect(bodies(page)).toHaveCount(21);
  expect([host.count('/events'), host.requests.length]).toEqual([1, asked]);

  const desks = await page.evaluateHandle(() => [...document.body.children]);
  await desks.evaluate((all) => all.forEach((each) => each.remove()));
  await expect.poll(() => host.streams.size).toBe(0);
  host.post(reply(7));
  await desks.evaluate(([first]) => document.body.append(first));
  await expect(bodies(page)).toHaveText(['Row 1', 'Row 5', 'Row 6', 'Row 7']);
});

test('shows no row of one desk under another when answers are slow', async ({ page }) => {
  let release: () => void;
  const held = new Promise<void>((resolve) => (release = resolve));
  host.intercept = (_, url) => (url.searchParams.get('desk') === 'intel' ? held : undefined);
  await show(page);
  await expect(bodies(page)).toHaveText(['Row 1']);
  const asked = page.waitForRequest(/desk=intel/);
  await page.locator('hive-desk').evaluate((desk) => desk.setAttribute('desk', 'intel'));
  const slow = await asked;
  await expect(page.locator(part('loading'))).toBeVisible();
  await page.locator('hive-desk').evaluate((desk) => desk.setAttribute('desk', 'ops'));
  await expect(bodies(page)).toHaveText(['Row 1']);

  // The slow answer has come, or the page has given it up, before a later row is sent.
  release();
  await (await slow.response())?.finished();
  host.post(reply(3));
  await expect(bodies(page)).toHaveText(['Row 1', 'Row 3']);
});

test('keeps the rows through a 502, says so, and catches up when the page is online again', async ({ page }) => {
  await show(page);
  await expect(page.locator(part('author'))).toHaveText('Fleet Technician');
  host.fail({ status: 502 });
  await expect(page.locator(part('status'))).toContainText('Reconnecting');
  await expect(bodies(page)).toHaveText(['Row 1']);
  host.post(reply(9));
  host.intercept = undefined;
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(bodies(page)).toHaveText(['Row 1', 'Row 9']);
  await expect(page.locator(part('status'))).toHaveCount(0);
});

for (const [answer, words] of [
  [{ status: 401 }, 'not signed in'],
  [LOGIN_PAGE, 'a page instead of data'],
] as const) {
  test(`says "${words}", tells the page, and lets the reader try again`, async ({ page }) => {
    host.fail(answer);
    await page.evaluate(() => addEventListener('hive-error', ({ detail }) => (document.title = detail.error.message)));
    await show(page);
    await expect(page.locator(part('error'))).toContainText(words);
    await expect(page).toHaveTitle(new RegExp(words));
    host.intercept = undefined;
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(bodies(page)).toHaveText(['Row 1']);
  });
}

test('uses the page’s own fetch, and loads older pages as the reader nears them', async ({ page }) => {
  host.history.ops = Array.from({ length: 900 }, (_, at) => reply(at + 1));
  await page.evaluate(() => {
    const desk = Object.assign(document.createElement('hive-desk'), { desk: 'ops', order: 'oldest-first' });
    desk.fetch = (url, init) =>
      fetch(url, { ...init, headers: { ...init.headers, 'x-opencompany-session': 'co.token' } });
    desk.style.height = '500px';
    document.body.append(desk);
  });
  await expect(page.getByText('Row 900')).toBeInViewport();
  expect(host.count('/chat/history')).toBe(1);
  await expect(async () => {
    await page.locator(part('viewport')).evaluate((viewport) => (viewport.scrollTop = 0));
    await expect(page.getByText('Row 1', { exact: true })).toBeInViewport({ timeout: 200 });
  }).toPass({ intervals: [50] });
  expect(
    host.requests
      .slice(1)
      .filter(({ route, headers }) => route !== '/favicon.ico' && !headers['x-opencompany-session']),
  ).toEqual([]);
});
