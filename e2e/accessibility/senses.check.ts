// What axe cannot judge: focus, motion, forced colours, narrow screens and direction.
import { expect, type Locator } from '@playwright/test';
import { stories, test } from '../catalogue/catalogue.js';
import { expectNothingClipped } from './reflow.js';

const boxOf = async (locator: Locator) => (await locator.boundingBox())!;

test('every tab stop shows its focus', async ({ catalogue }) => {
  const { page } = catalogue;
  for (const [id, stops] of [
    ['elements-transcript--default', 5],
    ['elements-episode--collapsed', 3],
    ['elements-message--markdown', 3],
    ['elements-desk-summary--default', 5],
  ] as const) {
    await catalogue.show(id);
    await catalogue.stage.click({ position: { x: 1, y: 1 } });
    for (let stop = 0; stop < stops; stop++) {
      await page.keyboard.press('Tab');
      // A toggle's ring is round its header, and the search's round its field.
      const ringed = page.locator('.stage :focus').last();
      const outline = await ringed.evaluate((element) => {
        const box = element.matches('[part=toggle], input') ? element.closest('.header, .field')! : element;
        const { outlineStyle, outlineWidth } = getComputedStyle(box);
        return `${outlineWidth} ${outlineStyle}`;
      });
      expect(outline, `stop ${stop} of ${id}`).toBe('2px solid');
    }
  }
});

test('code that scrolls sideways has a name, and scrolls by keyboard', async ({ catalogue }) => {
  await catalogue.show('elements-message--markdown', { width: 320 });
  const code = catalogue.page.locator('.stage pre');
  await expect(code).toHaveAccessibleName(/\w/);
  await code.press('ArrowRight');
  await expect.poll(() => code.evaluate((element) => element.scrollLeft)).toBeGreaterThan(0);
});

test('nothing moves for a reader who asks for less motion', async ({ catalogue }) => {
  await catalogue.show('elements-episode--live');
  const moving = () =>
    catalogue.page.locator('hive-episode').evaluate((host) => host.shadowRoot!.getAnimations().length);
  await catalogue.page.emulateMedia({ reducedMotion: 'no-preference' });
  expect.soft(await moving()).toBe(1);
  await catalogue.page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await moving()).toBe(0);
});

test('in forced colours a move keeps its word, an aside its dashes and a commit its weight', async ({ catalogue }) => {
  await catalogue.show('elements-episode--default', { forcedColors: 'active' });
  const { stage } = catalogue;
  const words = ['proposes', 'evidence', 'aside', 'asks', 'objects', 'supports', 'supports', 'commits'];
  await expect(stage.locator('[part~=badge]')).toHaveText(words);
  await expect(stage.locator('[part~=row][part~=move-aside]')).toHaveCSS('border-left-style', 'dashed');
  await expect(stage.locator('[part~=badge][part~=move-commit]')).toHaveCSS('background-color', 'rgb(0, 0, 0)');
  await expect(stage.locator('[part=strip] i').first()).not.toHaveCSS('background-color', 'rgb(255, 255, 255)');
});

test('a right-to-left name moves neither badge nor time, and each block keeps its direction', async ({ catalogue }) => {
  await catalogue.show('elements-message--awkward-names');
  const row = catalogue.stage.locator('[part~=row]').last();
  const [badge, author, time] = await Promise.all(
    ['badge', 'author', 'time'].map((name) => boxOf(row.locator(`[part~=${name}]`))),
  );
  expect(badge.x).toBeLessThan(author.x);
  expect(author.x).toBeLessThan(time.x);
  const starts = await row.locator('p').evaluateAll((blocks) =>
    blocks.map((block) => {
      const range = new Range();
      range.selectNodeContents(block);
      return range.getBoundingClientRect().left - block.getBoundingClientRect().left < 1 ? 'left' : 'right';
    }),
  );
  expect(starts).toEqual(['right', 'left']);
});

test('a right-to-left page mirrors the layout, and code stays left to right', async ({ catalogue }) => {
  const { stage } = catalogue;
  const insets = async (direction: 'ltr' | 'rtl'): Promise<number[]> => {
    await catalogue.show('elements-episode--default', { direction });
    const card = await boxOf(stage.locator('[part=episode]'));
    const parts = ['toggle', 'strip', 'row', 'badge', 'time', 'referral'];
    const boxes = await Promise.all(parts.map((name) => boxOf(stage.locator(`[part~=${name}]`).first())));
    return boxes.map(({ x, width }) => Math.round(direction === 'ltr' ? x - card.x : card.x + card.width - x - width));
  };
  expect(await insets('rtl')).toEqual(await insets('ltr'));
  await catalogue.show('elements-message--markdown', { direction: 'rtl' });
  await expect(stage.locator('pre')).toHaveCSS('direction', 'ltr');
});

test('no element’s story is clipped at 320 px', async ({ catalogue }) => {
  test.slow();
  for (const { id } of stories.filter(({ id }) => /^(agents|elements|tools|design-languages)-(?!.*anatomy)/.test(id))) {
    await catalogue.show(id, { width: 320 });
    await expectNothingClipped(catalogue.page, id);
  }
});
