import { expect } from '@open-wc/testing';
import {
  click,
  desk,
  episode,
  focused,
  frames,
  ids,
  mount,
  part,
  parts,
  set,
  text,
  topOf,
  transcript,
  within,
} from './helpers.js';
import { CHAT, expectFilled, expectStill, isOnScreen, next, reading, scroll } from './screen.js';

/** The three ways to scroll: by itself, in a scrolling ancestor, and in the page. */
const PLACES = {
  'with a height': async (properties) => {
    const element = await transcript(properties);
    return [element, part(element, 'viewport')];
  },
  'in a scrolling ancestor': async (properties) => {
    const element = await mount('hive-transcript', properties, { box: 'width: 900px; height: 500px; overflow: auto' });
    return [element, element.parentElement];
  },
  'in the page': async (properties) => [await mount('hive-transcript', properties), document.scrollingElement],
};

for (const [where, place] of Object.entries(PLACES)) {
  describe(`scrolling ${where}`, () => {
    it('opens 100,000 rows at the end, and reaches both ends and the middle', async () => {
      const [element, scroller] = await place({ ...CHAT, messages: desk(10_000) });
      expect(isOnScreen(part(element, 'report', '99999'), scroller)).to.equal(true);
      expectFilled(element, scroller);
      await scroll(scroller, scroller.scrollHeight / 2);
      expect(Number(reading(element, scroller).dataset.id)).to.be.within(45_000, 55_000);
      expectFilled(element, scroller);
      await scroll(scroller, 0);
      expect(isOnScreen(part(element, 'title', '0'), scroller)).to.equal(true);
      await scroll(scroller, 1e9);
      expect(isOnScreen(part(element, 'report', '99999'), scroller)).to.equal(true);
    });

    it('moves the rows exactly as far as the reader scrolls, through every row, up and down', async () => {
      const [element, scroller] = await place({ ...CHAT, messages: episode(0, 120) });
      for (const step of [-230, 230]) {
        const seen = new Set(ids(element));
        for (let moved = 1, turn = 0; moved && turn < 200; turn++) {
          const row = reading(element, scroller);
          const top = topOf(row);
          scroller.scrollTop += step;
          moved = top - topOf(row);
          const expected = topOf(row);
          await frames(1);
          if (row.isConnected) expect(topOf(row)).to.be.closeTo(expected, 1.5);
          expectFilled(element, scroller);
          ids(element).forEach((id) => seen.add(id));
        }
        expect(seen.size).to.equal(120);
      }
    });

    it('follows new rows at the live edge, also one that grows later', async () => {
      const late = document.createElement('div');
      const [element, scroller] = await place({
        ...CHAT,
        messages: desk(50),
        renderBody: ({ id }) => (id === 'late' ? late : undefined),
      });
      for (let count = 0; count < 40; count++) await set(element, { messages: next(element.messages) });
      await set(element, { messages: next(element.messages, { id: 'late' }) });
      await frames();
      late.style.height = '333.3px';
      await frames();
      expect(isOnScreen(part(element, 'row', 'late'), scroller)).to.equal(true);
      expect(part(element, 'jump')).to.equal(null);
    });

    it('moves nothing for new rows after the reader scrolled away, and offers a jump', async () => {
      const [element, scroller] = await place({ ...CHAT, messages: desk(50) });
      await scroll(scroller, scroller.scrollTop - 2000);
      await expectStill(element, scroller, () => set(element, { messages: next(next(element.messages)) }));
      expect(text(part(element, 'jump'))).to.equal('2 new rows');
      expect(isOnScreen(part(element, 'jump'), scroller)).to.equal(true);
      await click(element, part(element, 'jump'));
      expect(isOnScreen(part(element, 'row', 'new501'), scroller)).to.equal(true);
      expect(part(element, 'jump')).to.equal(null);
    });

    it('keeps the row being read when an older page comes, even into its own episode', async () => {
      const rows = desk(40);
      const [element, scroller] = await place({ ...CHAT, messages: rows.slice(205), hasOlder: true });
      await scroll(scroller, 0);
      await expectStill(element, scroller, () => set(element, { messages: rows, hasOlder: false }));
    });

    it('keeps the row being read when a new episode comes on top, and when the width changes', async () => {
      const [element, scroller] = await place({ messages: desk(50), expand: 'all' });
      await scroll(scroller, 3000);
      await expectStill(element, scroller, () => set(element, { messages: desk(52) }));
      await expectStill(element, scroller, () => (element.parentElement.style.width = '620px'));
      await expectStill(element, scroller, () => (element.parentElement.style.width = '1000px'));
      expectFilled(element, scroller);
    });

    it('shows a new episode to a reader at the top, and follows one that grows past the screen', async () => {
      const [element, scroller] = await place({ messages: desk(20) });
      await set(element, { messages: [...element.messages, ...episode(900, 1, false)] });
      expect([scroller.scrollTop, ids(element, 'episode')[0]]).to.eql([0, '900']);
      for (let count = 0; count < 20; count++) await set(element, { messages: next(element.messages) });
      expect(isOnScreen(part(element, 'row', element.messages.at(-1).id), scroller)).to.equal(true);
    });

    it('keeps a toggled header where it is, even the last, and the choice through recycling', async () => {
      const [element, scroller] = await place({ ...CHAT, messages: [...desk(200), ...episode(5000, 2)] });
      const toggle = () => within(part(element, 'episode', '5000'), 'toggle');
      const top = topOf(toggle());
      await click(element, toggle());
      await frames();
      expect(topOf(toggle())).to.be.closeTo(top, 1.5);
      await scroll(scroller, 0);
      expect(part(element, 'episode', '5000')).to.equal(null);
      await scroll(scroller, 1e9);
      expect(toggle().ariaExpanded).to.equal('false');
    });

    it('keeps focus and a selection through updates and far scrolling', async () => {
      const [element, scroller] = await place({ messages: desk(300), expand: 'all' });
      const [first, second] = parts(element, 'row');
      first.focus();
      const words = within(second, 'body').querySelector('p').firstChild;
      getSelection()!.setBaseAndExtent(words, 0, words, 4);
      await set(element, { messages: structuredClone(desk(301)) });
      await scroll(scroller, 50_000);
      expectFilled(element, scroller);
      expect([focused(element) === first, words.isConnected]).to.eql([true, true]);
      await scroll(scroller, 0);
      expect(String(getSelection())).to.equal('Turn');
      getSelection()!.empty();
    });
  });
}

describe('scrolling while out of sight', () => {
  it('opens at the right place when mounted and updated under display: none', async () => {
    const element = await transcript({ ...CHAT, messages: desk(100) }, { box: 'width: 900px; display: none' });
    await set(element, { messages: desk(101) });
    element.parentElement.style.display = '';
    await frames();
    expect(isOnScreen(part(element, 'report', '1009'), part(element, 'viewport'))).to.equal(true);
    expectFilled(element, part(element, 'viewport'));
  });

  it('keeps the reader’s place when hidden, updated and shown, and when moved', async () => {
    const element = await transcript({ ...CHAT, messages: desk(100, 500) });
    const [viewport, box] = [part(element, 'viewport'), element.parentElement];
    await scroll(viewport, 20_000);
    await expectStill(element, viewport, async () => {
      box.style.display = 'none';
      await frames();
      await set(element, { messages: desk(160) });
      box.style.display = '';
    });
    await expectStill(element, viewport, () => box.append(element));
  });

  it('leaves the page where it is when it opens below the fold', async () => {
    await mount('hive-transcript', { ...CHAT, messages: desk(100) }, { box: 'padding-top: 2000px' });
    await frames();
    expect(scrollY).to.equal(0);
  });

  it('scrolls within a greatest height, and draws every row with windowing off', async () => {
    const element = await transcript({ ...CHAT, messages: desk(30) }, { style: 'max-height: 400px' });
    expect([element.offsetHeight, scrollY]).to.eql([400, 0]);
    await set(element, { windowing: 'off' });
    expect(ids(element)).to.have.length(240);
    expect(isOnScreen(part(element, 'report', '299'), part(element, 'viewport'))).to.equal(true);
  });
});

it('shows every one of a few very tall rows to a reader who only scrolls', async () => {
  const messages = episode(0, 30).map((row) => ({ ...row, text: `${row.text}\n\n`.repeat(25) }));
  const element = await transcript({ messages });
  const viewport = part(element, 'viewport');
  const seen = new Set();
  for (let top = -1; top < viewport.scrollTop; await scroll(viewport, top + 550)) {
    top = viewport.scrollTop;
    ids(element).forEach((id) => seen.add(id));
  }
  expect(seen.size).to.equal(30);
});
