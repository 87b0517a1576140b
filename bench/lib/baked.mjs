// <hive-transcript>'s own markup and styles, made beforehand, so that only the browser's share of the work is left.
/* global bench */
import { LitElement } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { lex } from '../../dist/lib/text/lex.js';

const REACH = { least: 300, most: 2600 };
let root;

customElements.define(
  'baked-transcript',
  class extends LitElement {
    render() {
      return unsafeHTML(bench.data.baked.firstScreen);
    }
  },
);

export const scroller = () => root.querySelector('.viewport');

/** Less than any right reading: it sees whether an id could repeat and where episodes change, and keeps nothing. */
function read(rows, shown) {
  let [highest, named, changes] = [-1, '', 0];
  for (let at = 0; at < rows.length; at++) {
    const { id, episodeId } = rows[at];
    if (+id <= highest) throw new Error('The ids must rise.');
    highest = +id;
    if (named !== (named = episodeId)) changes++;
  }
  return [changes, rows.slice(-shown).map(({ text }) => lex(text))];
}

export function mount(container, rows) {
  const { css, firstScreen, shown } = bench.data.baked;
  if (bench.data.reads) read(rows, shown);
  // The contract has times, numbers and lists go through Intl.
  new Intl.DateTimeFormat('en', { timeStyle: 'short' }).format(0);
  new Intl.NumberFormat('en').format(1);
  new Intl.ListFormat('en').format(['a', 'b']);
  const host = container.appendChild(document.createElement(bench.data.reads ? 'baked-transcript' : 'div'));
  host.style.height = '100%';
  root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = [new CSSStyleSheet()];
  root.adoptedStyleSheets[0].replaceSync(css);
  if (bench.data.reads) host.performUpdate();
  else root.innerHTML = firstScreen;
  scroller().scrollTop = scroller().scrollHeight;
}

/** Builds every card now, so that scrolling up only has to put them in and take them out. */
export function prepareScroll() {
  const {
    baked: { cards },
    reads,
  } = bench.data;
  const content = root.querySelector('.content');
  const nodes = cards.map(({ html }) => document.createRange().createContextualFragment(html).firstChild);
  let [start, end] = [cards.length, cards.length];
  function build(at) {
    if (reads) cards[at].texts.forEach(lex);
    return nodes[at];
  }
  function draw(top, reach = REACH.most) {
    while (start && !(cards[start]?.top < top - reach)) content.prepend(build(--start));
    while (cards[end - 1].top > top + innerHeight) nodes[--end].remove();
    content.previousElementSibling.style.height = `${cards[start].top}px`;
  }
  content.replaceChildren();
  draw(cards.at(-1).top + 1, 0);
  scroller().scrollTop = scroller().scrollHeight;
  scroller().onscroll = ({ target: { scrollTop } }) => cards[start].top > scrollTop - REACH.least && draw(scrollTop);
}
