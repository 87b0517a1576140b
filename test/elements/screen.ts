// What a reader sees of a list that scrolls.
import { expect } from '@open-wc/testing';
import { frames, part, parts, topOf } from './helpers.js';

export const CHAT = { order: 'oldest-first', expand: 'all' };
export const next = (rows, fields = {}) => [
  ...rows,
  {
    id: `new${rows.length}`,
    episodeId: rows.at(-1).episodeId,
    author: 'ada',
    hiveMove: 'support',
    text: 'New.',
    ...fields,
  },
];

const screenOf = (scroller) =>
  scroller === document.scrollingElement
    ? new DOMRect(0, 0, scroller.clientWidth, scroller.clientHeight)
    : scroller.getBoundingClientRect();
export const reading = (element, scroller) => parts(element, 'row').find((row) => topOf(row) >= screenOf(scroller).top);
export const isOnScreen = (node, scroller) =>
  Boolean(node) &&
  node.getBoundingClientRect().bottom <= screenOf(scroller).bottom + 1 &&
  node.getBoundingClientRect().bottom > screenOf(scroller).top;

export function expectFilled(element, scroller) {
  const cards = parts(element, 'episode').map((card) => card.getBoundingClientRect());
  expect(cards[0].top).to.be.below(screenOf(scroller).top + 70);
  expect(cards.at(-1).bottom).to.be.above(screenOf(scroller).bottom - 32);
  expect(element.shadowRoot.querySelectorAll('*').length).to.be.below(3000);
}

export async function scroll(scroller, top) {
  scroller.scrollTo({ top, behavior: 'instant' });
  await frames();
}

export async function expectStill(element, scroller, change) {
  const row = reading(element, scroller);
  const [id, top] = [row.dataset.id, topOf(row)];
  await change();
  await frames();
  expect(topOf(part(element, 'row', id))).to.be.closeTo(top, 1.5);
}
