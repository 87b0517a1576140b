import { expect } from '@open-wc/testing';
import { messages } from '../../src/samples/index.js';
import { frames, part, set, transcript } from './helpers.js';

/** The sample desk several times over, under other ids. */
const rows = ['a', 'b', 'c'].flatMap((round) =>
  JSON.parse(JSON.stringify(messages), (key, value) => {
    if (key === 'cites') return value.map((id) => round + id);
    return ['id', 'episodeId', 'target', 'under'].includes(key) ? round + value : value;
  }),
);

/** All of a line but Lit's markers and the roving tab stop. */
const markupOf = (line) => line.innerHTML.replace(/<!--.*?-->| tabindex="-?\d"/g, '');
const sorted = (markup) =>
  markup.replace(/<(\w+) ([^>]*)>/g, (_, tag, rest) => `<${tag} ${rest.match(/[\w-]+="[^"]*"/g).sort()}>`);
const linesOf = (element) => [...element.shadowRoot.querySelectorAll('.line')].map((line) => sorted(markupOf(line)));

for (const readAs of ['', 'stock_controller']) {
  it(`a line drawn in a used box is the same as a new one, read as ${readAs || 'the operator'}`, async () => {
    const shared = { messages: rows, expand: 'all', hrefFor: ({ row }) => `#${row}` };
    const fresh = new Set(linesOf(await transcript({ ...shared, readAs, windowing: 'off' })));
    const element = await transcript(shared);
    const viewport = part(element, 'viewport');
    viewport.scrollTop = 5000;
    await frames(2);
    await set(element, { readAs });
    const seen = new Set();
    for (const step of [...Array(24).fill(900), ...Array(12).fill(-1700)]) {
      viewport.scrollTop += step;
      await frames(2);
      for (const line of linesOf(element)) seen.add(line);
    }
    expect(seen.size).to.be.above(150);
    expect([...seen].filter((line) => !fresh.has(line))).to.eql([]);
  });
}
