import { expect, waitUntil } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import {
  click,
  desk,
  episode,
  focused,
  frames,
  ids,
  mount,
  openIds,
  part,
  parts,
  record,
  set,
  text,
  topOf,
  transcript,
  within,
} from './helpers.js';
import { CHAT, expectStill, isOnScreen, next, reading, scroll } from './screen.js';

const toggleOf = (element, id) => within(part(element, 'episode', id), 'toggle');

/** A transcript with an old episode opened, scrolled to, and focused in. */
async function midway(properties = {}) {
  const element = await transcript({ messages: desk(200), ...properties });
  const viewport = part(element, 'viewport');
  await element.reveal('1004');
  await scroll(viewport, viewport.scrollTop + 37);
  within(part(element, 'row', '1005'), 'action-source').focus({ preventScroll: true });
  return [element, viewport];
}

describe('what the reader chose', () => {
  it('comes back when a search is cleared, with the episode that was the latest', async () => {
    const [element, viewport] = await midway();
    await expectStill(element, viewport, async () => {
      await set(element, { query: 'question' });
      await set(element, { query: '"turn 55."', messages: desk(201) });
      expect(ids(element, 'episode')).to.eql(['50']);
      await set(element, { query: '' });
    });
    expect(openIds(element)).to.eql(['1000']);
    await scroll(viewport, 0);
    expect(openIds(element)).to.eql(['2000', '1990']);
  });

  it('goes through JSON into another element, whose rows come later and a page at a time', async () => {
    const [element] = await midway();
    const [top, saved] = [topOf(part(element, 'row', '1005')), JSON.stringify(element.saveView())];
    element.remove();
    const again = await transcript({ status: 'loading' });
    again.restoreView(JSON.parse(saved));
    await again.updateComplete;
    let from = 2000;
    const loadPage = () => set(again, { messages: desk(200).slice((from -= 300)), hasOlder: true, status: 'ready' });
    again.addEventListener('hive-load-older', () => setTimeout(loadPage));
    await loadPage();
    await waitUntil(() => part(again, 'row', '1005'), 'the place was not reached', { timeout: 20_000 });
    again.focus();
    expect(topOf(part(again, 'row', '1005'))).to.be.closeTo(top, 1.5);
    expect([from, focused(again) === within(part(again, 'row', '1005'), 'action-source')]).to.eql([800, true]);
  });

  it('includes a search, the place in it, and the way back from it', async () => {
    const [element, viewport] = await midway();
    await set(element, { query: 'question' });
    await scroll(viewport, 9000);
    const [row, saved] = [reading(element, viewport), element.saveView()];
    const [id, top] = [row.dataset.id, topOf(row)];
    element.remove();
    const again = await transcript({ messages: desk(200) });
    again.restoreView(saved);
    await again.updateComplete;
    expect([again.query, Math.round(topOf(part(again, 'row', id)) - top)]).to.eql(['question', 0]);
    await set(again, { query: '' });
    expect(isOnScreen(part(again, 'row', '1005'), part(again, 'viewport'))).to.equal(true);
  });

  it('is not replaced by anything that saveView did not give', async () => {
    const [element, viewport] = await midway();
    const errors = record(element, 'hive-error');
    await expectStill(element, viewport, async () => {
      for (const junk of [null, 'x', {}, { query: '', switches: {}, place: 7 }]) element.restoreView(junk);
      await element.updateComplete;
    });
    expect(errors).to.have.length(4);
  });

  it('is forgotten for another desk with the same ids, and kept for copies and edits of this one', async () => {
    const element = await transcript({ messages: desk(3) });
    await click(element, toggleOf(element, '20'));
    await set(element, { messages: structuredClone(desk(3)).with(4, { ...desk(3)[4], text: 'Edited' }) });
    expect(openIds(element)).to.eql([]);
    await set(element, { messages: [] });
    await set(element, {
      messages: desk(4)
        .map((row) => ({ ...row, text: `Other ${row.text}` }))
        .slice(0, 30),
    });
    expect([openIds(element), part(element, 'jump')]).to.eql([['20'], null]);
  });

  it('can close and open all in a search, which leaves the rest as it was', async () => {
    const element = await transcript({ messages: desk(3), query: 'question' });
    await click(element, part(element, 'expand'));
    expect(openIds(element)).to.eql([]);
    await set(element, { query: '' });
    expect(openIds(element)).to.eql(['20']);
  });
});

describe('nothing moves', () => {
  it('for a banner, which is on screen also where the page scrolls', async () => {
    for (const style of ['height: 600px', '']) {
      const element = await mount('hive-transcript', { ...CHAT, messages: desk(50) }, { style });
      const scroller = style ? part(element, 'viewport') : document.scrollingElement;
      await scroll(scroller, 4000);
      await expectStill(element, scroller, () => set(element, { status: 'reconnecting' }));
      expect(isOnScreen(part(element, 'status'), scroller)).to.equal(true);
      await expectStill(element, scroller, () => set(element, { status: 'ready' }));
      element.remove();
    }
  });

  it('when a row grows past the length at which it would have come folded', async () => {
    const rowOf = (lines) => [{ id: '1', author: 'ada', text: 'A line.\n'.repeat(lines) }];
    const element = await transcript({ messages: rowOf(75) });
    const height = part(element, 'row').offsetHeight;
    await set(element, { messages: rowOf(115) });
    expect(part(element, 'row').offsetHeight).to.be.above(height);
    expect(part(element, 'fold').ariaExpanded).to.equal('true');
  });

  it('for a change of order', async () => {
    const [element, viewport] = await midway();
    await expectStill(element, viewport, () => set(element, { order: 'oldest-first' }));
  });

  it('back to the focus, for a key pressed after scrolling away from it', async () => {
    const [element, viewport] = await midway({ expand: 'all' });
    await scroll(viewport, viewport.scrollTop + 8000);
    const row = reading(element, viewport);
    await sendKeys({ press: 'j' });
    expect([isOnScreen(row, viewport), isOnScreen(focused(element), viewport)]).to.eql([true, true]);
  });

  it('for Expand all', async () => {
    const [element, viewport] = await midway();
    await expectStill(element, viewport, () => click(element, part(element, 'expand')));
  });

  it('but by the scroll itself, after the last episode was closed', async () => {
    const element = await transcript({ ...CHAT, messages: [...desk(50), ...episode(900, 2)] });
    const viewport = part(element, 'viewport');
    await click(element, toggleOf(element, '900'));
    const top = topOf(toggleOf(element, '900'));
    await scroll(viewport, viewport.scrollTop - 20);
    expect(topOf(toggleOf(element, '900'))).to.be.closeTo(top + 20, 1.5);
  });

  it('on a page that has scrolled past an episode, when that gets its rows', async () => {
    const element = await mount('hive-episode', {}, { box: 'padding-bottom: 5000px; overflow-anchor: none' });
    await scroll(document.scrollingElement, 2000);
    await set(element, { messages: episode(0, 3) });
    expect(scrollY).to.equal(2000);
  });
});

it('the button for new rows leads to the first of them, and counts the rest until they are seen', async () => {
  const element = await transcript({ ...CHAT, messages: desk(50) });
  const viewport = part(element, 'viewport');
  await scroll(viewport, 3000);
  let messages = element.messages;
  for (let count = 0; count < 30; count++) messages = next(messages);
  await set(element, { messages });
  await click(element, part(element, 'jump'));
  expect(topOf(part(element, 'row', 'new500')) - topOf(viewport)).to.be.within(0, 10);
  const below =
    529 -
    Number(
      parts(element, 'row')
        .findLast((row) => topOf(row) < topOf(viewport) + viewport.offsetHeight)
        .dataset.id.slice(3),
    );
  expect(text(part(element, 'jump'))).to.equal(`${below} new rows`);

  const again = await transcript({ ...CHAT, messages });
  again.restoreView(element.saveView());
  await again.updateComplete;
  expect(text(part(again, 'jump'))).to.equal(`${below} new rows`);
});

it('a reader who follows a long live episode goes on to the next one', async () => {
  const element = await transcript({ messages: desk(5) });
  for (const first of [100, 200]) {
    const [history, rows] = [element.messages, episode(first, 20, false)];
    for (const [at, row] of rows.entries()) {
      await set(element, { messages: [...history, ...rows.slice(0, at + 1)] });
      expect(isOnScreen(part(element, at ? 'row' : 'title', row.id), part(element, 'viewport')), row.id).to.equal(true);
    }
  }
});

describe('a copy', () => {
  async function withControl(key) {
    for (const keys of [{ down: 'Control' }, { press: key }, { up: 'Control' }]) await sendKeys(keys);
  }
  /** What is selected as the browser makes its copy. */
  async function copied() {
    let selected;
    addEventListener('copy', () => (selected = String(getSelection())), { once: true });
    await withControl('c');
    getSelection()!.empty();
    return selected.match(/(?<=Turn )\d+/g).map(Number);
  }
  const turns = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => from + at);

  it('has each row between the ends of the selection once, drawn or not', async () => {
    const element = await transcript({ messages: episode(0, 300) });
    const wordsOf = (id) => within(part(element, 'row', id), 'body').querySelector('p').firstChild;
    part(element, 'row', '2').focus();
    getSelection()!.setBaseAndExtent(wordsOf('2'), 0, wordsOf('2'), 0);
    const first = wordsOf('2');
    await element.reveal('200');
    getSelection()!.setBaseAndExtent(first, 0, wordsOf('200'), 9);
    await scroll(part(element, 'viewport'), 9000);
    expect(parts(element, 'row').length).to.be.below(50);
    expect(await copied()).to.eql(turns(2, 200));
    await frames();
    expect(text(part(element, 'viewport'))).not.to.contain('Turn 30.');
  });

  it('has every row after Ctrl+A', async () => {
    const element = await transcript({ messages: episode(0, 300) });
    await element.reveal('150');
    part(element, 'row', '150').focus();
    await withControl('a');
    expect(await copied()).to.eql(turns(1, 300));
  });
});

it('draws rows in a browser without getComposedRanges', async () => {
  const own = Object.getOwnPropertyDescriptor(Selection.prototype, 'getComposedRanges');
  delete (Selection.prototype as any).getComposedRanges;
  try {
    const element = await transcript({ messages: episode(0, 300) });
    await scroll(part(element, 'viewport'), 9000);
    expect(reading(element, part(element, 'viewport'))).to.exist;
  } finally {
    if (own) Object.defineProperty(Selection.prototype, 'getComposedRanges', own);
  }
});
