// The built examples, driven in a browser. Any warning from a framework fails the test.
import type { Page } from '@playwright/test';
import { preview } from 'vite';
import { fixture } from '../../test/support/opencompany.js';
import { UnrulyHost } from '../../test/support/unruly-host.js';
import { test as base, expect, part } from '../fixtures.js';
import { inTemp } from './folders.js';

type Open = (path: string, options?: { react?: number; host?: string }) => Promise<void>;

const test = base.extend<{ open: Open; host: UnrulyHost }>({
  async open({ page }, use) {
    const warnings: string[] = [];
    page.on('console', (message) => {
      const isExpected = /^Lit is in dev mode|status of 404/.test(message.text());
      if (['warning', 'error'].includes(message.type()) && !isExpected) warnings.push(message.text());
    });
    let server: Awaited<ReturnType<typeof preview>> | undefined;
    await use(async (path, { react = 19, host } = {}) => {
      const proxy = host ? { '/api': { target: host, changeOrigin: true } } : undefined;
      const options = { host: '127.0.0.1', port: 0, proxy };
      server = await preview({
        configFile: false,
        logLevel: 'silent',
        root: inTemp(`react-${react}`),
        preview: options,
      });
      await page.goto(server.resolvedUrls!.local[0] + path);
    });
    expect(warnings).toEqual([]);
    await page.goto('about:blank');
    await server?.close();
  },
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async host({}, use) {
    const host = await UnrulyHost.start({ ops: fixture('history-c.json') });
    await use(host);
    await host.close();
  },
});
test.use({ actionTimeout: 20_000 });

const CRIMSON = 'rgb(220, 20, 60)';
const set = (page: Page, properties: object) =>
  page.locator('hive-transcript').evaluate((element: never, given) => Object.assign(element, given) && 0, properties);

/** Content is made for the rows drawn and no others, and the page's CSS reaches it. */
async function expectOwnContent(page: Page) {
  const flags = page.locator('.flag');
  await expect(flags.first()).toHaveCSS('color', CRIMSON);
  const places = page.locator('slot[name^="renderActions"]');
  await expect.poll(async () => (await flags.count()) - (await places.count())).toBe(0);
  const rows = await page.locator('hive-transcript').evaluate((element) => (element as never)['messages']['length']);
  expect(await flags.count()).toBeLessThan(rows / 3);
  return rows;
}

async function expectToggleHeard(page: Page) {
  const episode = page.locator(part('episode')).first();
  await episode.locator(part('toggle')).click();
  await expect(page.locator('output')).toHaveText(`Toggled ${await episode.getAttribute('data-id')}`);
}

test('a themed desk is live', async ({ page, open, start }) => {
  const served = await start();
  await open('live/', { host: served.url });
  await expect(page.locator(part('author')).first()).toHaveCSS('text-transform', 'uppercase');
  await expect(page.locator(part('live'))).toHaveCount(0);
  for (let step = 0; step < 3; step++) served.step();
  await expect(page.locator(part('live'))).toBeVisible();
  await expect(page.locator(`${part('badge')}${part('move-propose')}`).first()).toHaveCSS('color', 'rgb(0, 128, 128)');
});

test('plain TypeScript brings its own actions, bodies, slots and links', async ({ page, open }) => {
  await open('plain/');
  await expectOwnContent(page);
  await expect(page.getByRole('heading', { name: 'Operations' })).toBeVisible();
  await page.locator('.flag').first().click();
  await expect(page.locator('output')).toHaveText(/^Flagged \d+$/);
  await set(page, { query: 'move:commit' });
  await expect(page.getByText(/^Decided: /).first()).toBeAttached();
  await set(page, { query: '', windowing: 'off' });
  await page
    .locator(`${part('referral')} a`)
    .first()
    .click();
  await expect(page.locator('output')).toHaveText(/^Open the desk \w+$/);
  expect(page.url()).not.toContain('#');
  await set(page, { messages: [] });
  await expect(page.getByText('Nothing has been said yet.')).toBeVisible();
  await expect(page.locator('.flag')).toHaveCount(0);
});

for (const framework of ['vue', 'svelte']) {
  test(`${framework} sets properties and hears events`, async ({ page, open }) => {
    await open(`${framework}/`);
    await expectToggleHeard(page);
    await page.getByRole('button', { name: 'Add a row' }).dispatchEvent('click');
    await expect(page.locator(part('body')).first()).toHaveText('Thanks.');
  });
}

for (const react of [18, 19]) {
  test.describe(`React ${react}, in StrictMode`, () => {
    test('row content has context, and keeps its state when the parent renders again', async ({ page, open }) => {
      await open('react/', { react });
      await expectOwnContent(page);
      const id = await page.locator(part('row')).first().getAttribute('data-id');
      const flag = page.locator(`[slot="renderActions ${id}"] .flag`);
      await flag.click();
      const detail = { episodeId: 'another' };
      await page
        .locator('hive-transcript')
        .evaluate((element, detail) => element.dispatchEvent(new CustomEvent('hive-toggle', { detail })), detail);
      await expect(page.locator('output')).toHaveText('Toggled another');
      await expect(flag).toHaveText('Flagged by Dana');
      await expect(flag).toBeFocused();
      await expectToggleHeard(page);
      await expect(flag).toHaveCount(0);
      await page.locator(part('viewport')).evaluate((viewport) => (viewport.scrollTop = viewport.scrollHeight / 2));
      await expectOwnContent(page);
    });

    test('a printout has the content of every row, and of no aside, at once', async ({ page, open }) => {
      await open('react/', { react });
      await expectOwnContent(page);
      await set(page, { query: 'move:aside' });
      await expect(page.locator('q').first()).toBeVisible();
      const [quotes, flags, places] = await page.locator('hive-transcript').evaluate((element) => {
        dispatchEvent(new Event('beforeprint'));
        const slots = element.shadowRoot!.querySelectorAll('slot[name^="renderActions"]');
        return [element.querySelectorAll('q').length, element.querySelectorAll('.flag').length, slots.length];
      });
      expect([quotes, flags]).toEqual([0, places]);
      expect(flags).toBeGreaterThan(60);
    });

    test('a page from the server hydrates', async ({ page, open }) => {
      await open('react/prerendered.html', { react });
      expect(await (await page.request.get(page.url())).text()).toMatch(/<div id="root"><hive-transcript.*<output/);
      await expectOwnContent(page);
      await expectToggleHeard(page);
    });
  });
}

test.describe('a console like OpenCompany’s', () => {
  test('has badges in its own rows, and episodes in its timeline', async ({ page, open, host }) => {
    await open('opencompany/#/chat/ops?thread=h104', { host: host.url });
    await expect(page.locator('#h106').locator(part('badge'))).toHaveText('proposes');
    await expect(page.locator('#h106')).not.toContainText('!propose');
    await expect(page.locator('main > div > p')).toHaveText([/When does the depot open/]);
    await expect(page.locator('hive-episode')).toHaveCount(3);
    const episode = page.locator(part('episode', '104'));
    await expect(episode.locator(part('stats'))).toHaveText(/6 turns.*3 members/);
    await expect(episode.locator(part('audience'))).toHaveText(/aside between fleet_tech and stock_controller/i);
    await expect(episode.locator(part('cite')).last()).toHaveText(/^turn \d$/);
    await expect(episode.locator(part('cite')).last()).toHaveAttribute('href', /^#\/transcript\/ops\?at=1\d\d$/);
  });

  for (const [episodes, turns] of [
    [30, 4],
    [3, 60],
  ]) {
    test(`opens a chat of ${episodes} episodes of ${turns} turns at its newest row`, async ({ page, open, host }) => {
      host.history.ops = Array.from({ length: episodes * (turns + 1) }, (_, at) => {
        const [id, turn] = [at + 1, at % (turns + 1)];
        const text = `!propose #plan ${'A line of the plan.\n'.repeat(1 + (at % 7))}`;
        const fields = turn
          ? { channel: 'fleet_tech', parentId: `${id - turn}`, text }
          : { channel: 'operator', mine: true, byPerson: true, text: 'What now?' };
        return { id: `${id}`, atMillis: 1e12 + at, ...fields };
      });
      await open('opencompany/#/chat/ops', { host: host.url });
      await expect(page.locator('hive-episode')).toHaveCount(episodes);
      await expect(page.locator(part('row', host.history.ops.at(-1).id))).toBeInViewport({ ratio: 0.99 });
    });
  }

  test('has the route, the tab and the rail’s mark', async ({ page, open, host }) => {
    host.desks.push({ id: 'solo', name: 'Solo', members: ['orchestrator'] });
    await open('opencompany/#/chat/solo', { host: host.url });
    await expect(page.locator('header a')).toHaveText(['Chat']);
    await expect(page.locator('hive-desk-indicator')).toHaveCount(host.desks.length - 1);
    await page.getByRole('link', { name: 'Operations' }).click();
    await page.getByRole('link', { name: 'Transcript' }).click();
    await expect(page.locator('hive-desk').locator(part('episode'))).toHaveCount(3);
    await page.goto(`${page.url()}?at=h107`);
    await page.reload();
    await expect(page.locator(part('marked', '107'))).toBeInViewport();
    // The rail and the desk share a stream.
    await expect.poll(() => host.streams.size).toBe(1);
    host.send({ type: 'turn_started', seq: 200, turnId: 't', chatId: 'ops', parentId: '133' });
    await expect(page.locator('a[href="#/chat/ops"] hive-desk-indicator')).toHaveAttribute('live');
  });
});
