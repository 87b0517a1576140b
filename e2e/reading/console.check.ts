// The ways in which the console has lost its reader, one test each.
import type { Page } from '@playwright/test';
import { appendFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { messages } from '../../src/samples/index.js';
import { test as base, expect, part } from '../fixtures.js';
import { Desk, type DeskPlan, type Order } from './desk.js';
import { Reader } from './reader.js';
import { assertStill, assertTidy, linesOf } from './rules.js';
import { screenAtRest, type Screen } from './screen.js';
import { ConsolePage, jsonLines } from './sites.js';
import { chromiumTab } from './tabs.js';

const DESKTOP = { width: 1280, height: 800 };
const PHONE = { width: 390, height: 844 };
const PHONE_TURNED = { width: 844, height: 390 };
const TABS = { Chat: 'oldest-first', Transcript: 'newest-first' } as const;

const test = base.extend<{ read(order: Order, plan?: Partial<DeskPlan>): Promise<Reader<ConsolePage>> }>({
  async read({ page }, use, info) {
    let site: ConsolePage;
    await use(async (order, plan) => {
      const desk = new Desk(
        { rows: 180, episodes: [9], heights: [2, 5, 1], ...plan },
        order,
        ConsolePage.EXPAND[order],
      );
      site = new ConsolePage(chromiumTab(page), desk, info.outputPath('rows.jsonl'));
      await site.open();
      const reader = new Reader(site);
      await reader.arrive();
      return reader;
    });
    await site.close();
  },
});
test.use({ viewport: DESKTOP, actionTimeout: 10_000 });
test.setTimeout(120_000);

/** Leaves the live edge, with an episode that the reader has opened or closed. */
async function settleIn(reader: Reader): Promise<void> {
  await reader.read(reader.desk.order === 'newest-first' ? 1 : -1, 2);
  while (!reader.screen.lines.some(({ toggle }) => toggle)) await reader.wheel(-0.3);
  await reader.toggle(-1);
}

/** Turns the wheel until the screen stays as it is, and gives the screens on the way. */
async function wheelToEnd(page: Page, way: number): Promise<Screen[]> {
  const screens = [await page.evaluate(screenAtRest)];
  do {
    const { middle, top, bottom } = screens.at(-1);
    await chromiumTab(page).wheel(middle, way * (bottom - top) * 0.8);
    screens.push(await page.evaluate(screenAtRest));
    assertTidy(screens.at(-1));
  } while (JSON.stringify(screens.at(-1)) !== JSON.stringify(screens.at(-3)));
  return screens;
}

const namesOn = (screens: Screen[]) => [...new Set(screens.flatMap(({ lines }) => lines.map(({ name }) => name)))];

for (const [tab, order] of Object.entries(TABS)) {
  const olderWay = order === 'newest-first' ? 1 : -1;

  test.describe(tab, () => {
    test('a desk of several pages reads whole by wheel alone', async ({ page, read }) => {
      const reader = await read(order, { rows: 250, episodes: [70], heights: [1] });
      if (order === 'newest-first') await reader.toggleAll();
      const seen = namesOn(await wheelToEnd(page, olderWay));
      expect(reader.desk.lines(1, () => true).filter((name) => !seen.includes(name))).toEqual([]);
    });

    test('clearing a search, and coming back from the other tab, keep the place and the open episodes', async ({
      read,
    }) => {
      const reader = await read(order);
      await settleIn(reader);
      await reader.searchAndClear(400);
      await reader.visitOtherTab('Back');
      await reader.visitOtherTab('its link');
    });

    test('turning a phone keeps the place, and the banner is seen either way up', async ({ page, read }) => {
      await page.setViewportSize(PHONE);
      const reader = await read(order, { rows: 400 });
      await settleIn(reader);
      for (const size of [PHONE_TURNED, PHONE]) {
        await reader.resize(size);
        await reader.restart(0);
      }
    });

    test('a restart keeps the loaded pages, and the place at the oldest row', async ({ read }) => {
      const reader = await read(order, { rows: 1000 });
      await reader.spin(olderWay * 1e6, 2);
      await reader.restart(0);
      while (reader.screen.oldest > 1) await reader.spin(olderWay * 1e6, 1);
      await reader.spin(olderWay * 1e6, 1);
      await reader.restart(250);
      await reader.read(-olderWay, 3);
    });

    test('“10 new rows” leads to the first of them', async ({ page, read }) => {
      const reader = await read(order, { heights: [12] });
      await reader.read(olderWay, 4);
      await reader.append('loose', 10);
      await page.getByRole('button', { name: '10 new rows' }).click();
      await expect(page.locator(part('row', '181'))).toBeInViewport({ ratio: 0.99 });
    });

    for (const key of ['PageDown', 'Space']) {
      const pressed = order === 'newest-first' ? key : { PageDown: 'PageUp', Space: 'Shift+Space' }[key];
      test(`${pressed} scrolls just after loading`, async ({ page, read }) => {
        const reader = await read(order);
        await page.keyboard.press(pressed);
        await reader.see((after, before) => {
          const all = linesOf(reader.desk, after);
          expect(Math.sign(all.indexOf(after.lines[0].name) - all.indexOf(before.lines[0].name))).toBe(olderWay);
        });
      });
    }
  });
}

test('closing Chat’s last episode and scrolling up 20 px moves nothing else', async ({ read }) => {
  const reader = await read('oldest-first', { episodes: [4] });
  await reader.toggle(-1);
  await reader.wheel(-20 / (reader.screen.bottom - reader.screen.top));
});

test('Expand all leaves the line being read where it is', async ({ read }) => {
  const reader = await read('newest-first');
  await settleIn(reader);
  await reader.toggleAll();
});

test('Back from a referral returns to the place, the open episodes and the link', async ({ page, start }) => {
  await page.goto((await start()).transcriptUrl);
  await page.locator(part('expand')).click();
  const link = page.getByRole('link', { name: 'Referred to Commercial desk' }).first();
  await link.hover();
  await page.mouse.wheel(0, 100);
  const before = await page.evaluate(screenAtRest);
  await link.click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Commercial desk');
  await page.goBack();
  await expect(async () => assertStill(before, await page.evaluate(screenAtRest))).toPass({ timeout: 10_000 });
  await expect(page.locator(`${part('toggle')}[aria-expanded=false]`)).toHaveCount(0);
  const { lines } = await page.evaluate(screenAtRest);
  expect(lines.filter(({ hasFocus }) => hasFocus)).toHaveLength(1);
});

for (const [device, viewport] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`the sample reads whole by wheel alone on a ${device}`, async ({ page, start }) => {
    await page.setViewportSize(viewport);
    await page.goto((await start()).transcriptUrl);
    await page.locator(part('expand')).click();
    const seen = namesOn(await wheelToEnd(page, 1));
    const wanted = messages.filter(({ id, episodeId, hiveMove, outcome }) => id !== episodeId && (hiveMove || outcome));
    expect(wanted.length).toBeGreaterThan(50);
    expect(wanted.filter(({ id }) => !seen.includes(`row ${id}`))).toEqual([]);
  });
}

test.describe('the file', () => {
  const others = ['1', '2', '3'].map((id) => ({ id, author: 'zed', text: `Other ${id}` }));
  const CHANGES = {
    'written over': (file) => writeFileSync(file, jsonLines(others)),
    'replaced by another': (file) => (writeFileSync(`${file}.new`, jsonLines(others)), renameSync(`${file}.new`, file)),
  };
  for (const [how, change] of Object.entries(CHANGES)) {
    test(`${how} shows only its new rows`, async ({ page, read }) => {
      const reader = await read('oldest-first', { rows: 500 });
      await reader.spin(-1e6, 2);
      change(reader.site.file);
      await expect(page.locator(part('body'))).toHaveText(others.map(({ text }) => text));
      await expect(page.locator(`${part('older')}, ${part('episode')}`)).toHaveCount(0);
    });
  }

  test('cut short shows only what is left', async ({ page, read }) => {
    const { site, desk } = await read('oldest-first', { rows: 500, episodes: [0], heights: [1] });
    writeFileSync(site.file, jsonLines(desk.rows.slice(0, 2)));
    await expect(page.locator(part('body'))).toHaveText(['Row 1.', 'Row 2.']);
  });

  test('deleted is said to be so, until it is back', async ({ page, read }) => {
    const { site, desk } = await read('oldest-first');
    const banner = page.locator(`${part('status')}, ${part('error')}`);
    rmSync(site.file);
    await expect(banner).toBeInViewport();
    await expect(page.locator(part('row', '180'))).toBeVisible();
    writeFileSync(site.file, jsonLines(desk.rows));
    await expect(banner).toHaveCount(0, { timeout: 20_000 });
  });
});

test('a new desk joins the rail with a person’s row, and gets its tab and mark with a proposal', async ({
  page,
  start,
}, info) => {
  const record = (seq: number, event: object) => jsonLines([{ seq, company: 'acme', event, at_millis: Date.now() }]);
  const ask = (seq, chat) =>
    record(seq, { kind: 'OperatorMessage', chat, text: 'Well?', by: { kind: 'user', id: 'u' } });
  const file = info.outputPath('events.jsonl');
  writeFileSync(file, ask(1, 'ops'));
  await page.goto((await start({ file })).url);
  const rail = page.getByRole('navigation', { name: 'Channels' });
  await expect(rail.getByRole('link', { name: 'ops' })).toBeVisible();

  appendFileSync(file, ask(2, 'legal'));
  const link = rail.getByRole('link', { name: 'legal' });
  await link.click();
  await expect(page.locator(part('body'))).toHaveText('Well?');
  await expect(page.getByRole('link', { name: 'Transcript' })).toHaveCount(0);

  const text = '!propose #sign Sign it.';
  appendFileSync(file, record(3, { kind: 'AgentReply', chat_id: 'legal', agent_id: 'ada', parent: 2, text }));
  await expect(page.getByRole('link', { name: 'Transcript' })).toBeVisible();
  await expect(link.locator('hive-desk-indicator')).toBeVisible();
});

test('a desk’s id in an address may be in any case', async ({ page, start }) => {
  await page.goto(`${(await start()).url}/#/chat/OPS`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Operations desk');
  await expect(page.locator(part('report')).last()).toContainText('#divert-van-2');
});
