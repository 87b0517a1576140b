// The virtualizer alone, on plain boxes of known heights.
import { expect, fixtureCleanup, fixtureSync, waitUntil } from '@open-wc/testing';
import * as fc from 'fast-check';
import { Virtualizer } from '../../../src/elements/internal/virtualizer/virtualizer.js';

const SCREEN = 500;
const frame = () => new Promise(requestAnimationFrame);
const linesOf = (heights, prefix = 'line') => heights.map((height, at) => ({ key: `${prefix}${at}`, height }));

function itemsOf(lines, follows) {
  const ranks = new Map<string, number>(lines.map(({ key }, rank) => [key, rank]));
  return {
    count: lines.length,
    newest: follows ? lines.at(-1)?.key : undefined,
    rankOf: (key) => ranks.get(key),
    keyAt: (rank) => lines[Math.max(0, Math.min(rank, lines.length - 1))].key,
    find: (key) => (ranks.has(key) ? key : undefined),
    next: (key, step) => lines[ranks.get(key)! + step]?.key,
  };
}

function listOf(lines, { place = { at: 'start' } as any, follows = false, sticksToStart = false } = {}) {
  const viewport = fixtureSync<HTMLElement>(
    `<div style="height: ${SCREEN}px; overflow: auto"><div style="overflow-anchor: none"><div><div></div><div></div><div></div></div></div></div>`,
  );
  const [extent, list, above, content, below] = viewport.querySelectorAll('div');
  const owner = {
    place: () => place,
    moved: (to) => (place = to),
    draw(keys) {
      const heights = new Map(lines.map(({ key, height }) => [key, height]));
      const boxes = keys.map(
        (id) => content.children.namedItem(id) ?? Object.assign(document.createElement('div'), { id }),
      );
      for (const box of boxes) box.style.height = `${heights.get(box.id)}px`;
      content.replaceChildren(...boxes);
      return boxes;
    },
  };
  const virtualizer = new Virtualizer({ viewport, extent, list, above, content, below }, owner);
  const offsetOf = (box) => box.getBoundingClientRect().top - viewport.getBoundingClientRect().top;
  const self = {
    viewport,
    content,
    virtualizer,
    place: owner.place,
    set(next, to = undefined as any) {
      virtualizer.look();
      [lines, place] = [next, to ?? place];
      virtualizer.update(itemsOf(lines, follows) as any, { overscan: 200, sticksToStart });
    },
    offset: (key) => offsetOf(content.children.namedItem(key)),
    shown: () =>
      [...content.children]
        .filter((box: any) => offsetOf(box) < SCREEN && offsetOf(box) + box.offsetHeight > 0)
        .map(({ id }) => id),
    expectCovered() {
      const [first, last]: any[] = [content.firstElementChild, content.lastElementChild];
      expect(offsetOf(first), 'the top is covered').to.be.at.most(1);
      if (last.id !== lines.at(-1).key)
        expect(offsetOf(last) + last.offsetHeight, 'the foot is covered').to.be.at.least(SCREEN - 1);
    },
    async scrollBy(distance) {
      viewport.scrollTop += distance;
      await frame();
    },
  };
  virtualizer.connect();
  self.set(lines);
  return self;
}

afterEach(fixtureCleanup);

const height = fc.oneof(
  { arbitrary: fc.integer({ min: 20, max: 150 }), weight: 8 },
  { arbitrary: fc.integer({ min: 600, max: 5000 }), weight: 1 },
);

describe('the virtualizer', () => {
  it('covers the screen, and moves a line only as far as the reader scrolls, whatever else changes', async () => {
    const step = fc.oneof(
      fc.record({ scroll: fc.integer({ min: -450, max: 450 }) }),
      fc.record({ jump: fc.double({ min: 0, max: 1, noNaN: true }) }),
      fc.record({ before: fc.array(height, { maxLength: 200, size: 'max' }) }),
      fc.record({ after: fc.array(height, { maxLength: 200, size: 'max' }) }),
      fc.record({ othersBecome: height }),
    );
    const property = fc.property(
      fc.array(height, { minLength: 30, maxLength: 2000, size: 'max' }),
      fc.array(step, { minLength: 12 }),
      async (heights, steps: any[]) => {
        let lines = linesOf(heights);
        const list = listOf(lines);
        for (const [at, { scroll, jump, before, after, othersBecome }] of steps.entries()) {
          const shown = list.shown();
          const key = scroll > 0 ? shown.at(-1) : shown[0];
          if (scroll !== undefined) list.viewport.scrollTop += scroll;
          const expected = list.offset(key);
          if (jump !== undefined) list.viewport.scrollTop = jump * list.viewport.scrollHeight;
          if (before) list.set((lines = [...linesOf(before, `before${at}-`), ...lines]));
          if (after) list.set((lines = [...lines, ...linesOf(after, `after${at}-`)]));
          if (othersBecome)
            list.set(
              (lines = lines.map((line) => (shown.includes(line.key) ? line : { ...line, height: othersBecome }))),
            );
          await frame();
          list.expectCovered();
          if (jump === undefined) expect(list.offset(key)).to.be.closeTo(expected, 1.5);
        }
        list.virtualizer.disconnect();
        fixtureCleanup();
      },
    );
    await fc.assert(property, { seed: 7, numRuns: 12 });
  });

  it('shows each line in order to a reader who scrolls from end to end, either way', async () => {
    const lines = linesOf(await fc.sample(height, { seed: 3, numRuns: 90 }));
    for (const way of [1, -1]) {
      const list = listOf(lines, { place: way > 0 ? { at: 'start' } : { at: 'end', gap: 0 } });
      const seen = new Set();
      for (let last; last !== list.viewport.scrollTop; await list.scrollBy(way * (SCREEN - 10))) {
        last = list.viewport.scrollTop;
        for (const key of way > 0 ? list.shown() : list.shown().reverse()) seen.add(key);
      }
      expect([...seen]).to.eql((way > 0 ? lines : lines.toReversed()).map(({ key }) => key));
    }
  });

  it('draws few of 500,000 lines, and reaches any of them', async () => {
    const lines = linesOf(Array(500_000).fill(100));
    const list = listOf(lines);
    list.set(lines, { at: 'show', key: 'line400000', atTop: true });
    // Millions of pixels down, Firefox measures less finely.
    expect(list.offset('line400000')).to.be.closeTo(0, 2);
    expect(list.content.children.length).to.be.below(20);
    await list.scrollBy(1e9);
    expect(list.shown().at(-1)).to.equal('line499999');
  });

  it('follows the newest line only for a reader who can see its end', async () => {
    const heights = Array(100).fill(80);
    const list = listOf(linesOf(heights), { place: { at: 'newest' }, follows: true });
    list.set(linesOf([...heights, 900]));
    expect(list.offset('line100')).to.be.closeTo(SCREEN - 900, 1);
    await list.scrollBy(-50);
    list.set(linesOf([...heights, 900, 900]));
    expect(list.offset('line100')).to.be.closeTo(SCREEN - 850, 1);
  });

  it('does not go back to a place that a resize pulled the reader from', async () => {
    const lines = linesOf(Array(100).fill(80));
    const list = listOf(lines);
    list.set(lines, { at: 'line', key: 'line99', rank: 99, offset: 100 });
    expect(list.offset('line99')).to.be.closeTo(100, 1);
    list.viewport.style.width = '300px';
    await waitUntil(() => list.offset('line99') > 101);
    list.set(lines);
    expect(list.offset('line99')).to.be.closeTo(SCREEN - 80, 1);
  });

  it('brings back what stood above the list for a reader who returns to its start', async () => {
    const lines = linesOf(Array(100).fill(80));
    const list = listOf(lines, { sticksToStart: true });
    list.viewport.style.paddingTop = '100px';
    await frame();
    await frame();
    await list.scrollBy(30 - list.viewport.scrollTop);
    list.virtualizer.look();
    const start = list.place();
    await list.scrollBy(3000);
    list.set(lines, start);
    expect(list.offset('line0')).to.be.closeTo(70, 1);
  });

  it('stays at the same rank when the line being read has gone', () => {
    const lines = linesOf(Array(300).fill(80));
    const list = listOf(lines);
    list.set(lines, { at: 'show', key: 'line150', atTop: true });
    list.set(lines.toSpliced(150, 1));
    expect(list.shown()[0]).to.equal('line151');
  });
});
