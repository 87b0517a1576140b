import { expect } from '@open-wc/testing';
import * as fc from 'fast-check';
import { members, messages } from '../../src/samples/index.js';
import { desk, part, parts, set, transcript } from './helpers.js';

/** All of a line but Lit's markers and the roving tab stop. */
const markupOf = (line) => line.innerHTML.replace(/<!--.*?-->| tabindex="-?\d"/g, '');
const sorted = (markup) =>
  markup.replace(/<(\w+) ([^>]*)>/g, (_, tag, rest) => `<${tag} ${rest.match(/[\w-]+="[^"]*"/g).sort()}>`);
const linesOf = (element) => [...element.shadowRoot.querySelectorAll('.line')].map((line) => sorted(markupOf(line)));

const ROWS = messages.slice(0, 45);
const change = fc.oneof(
  fc.record({ messages: fc.tuple(fc.nat(12), fc.nat(20)).map(([from, less]) => ROWS.slice(from, 45 - less)) }),
  fc.record({ readAs: fc.constantFrom('', 'stock_controller', 'nobody') }),
  fc.record({ hasOlder: fc.boolean() }),
  fc.record({ members: fc.constantFrom(members, undefined) }),
  fc.record({ liveEpisodes: fc.subarray([...new Set(ROWS.map(({ episodeId }) => episodeId))]) }),
  fc.record({ hrefFor: fc.constantFrom(undefined, ({ row }) => `#${row}`) }),
  fc.record({ renderActions: fc.constantFrom(undefined, ({ id }) => (Number(id) % 2 ? id : undefined)) }),
  fc.record({ timeZone: fc.constantFrom('UTC', 'Asia/Tokyo') }),
);

it('after any changes, each line is what a new element would draw', async () => {
  const start = { messages: ROWS, expand: 'all', windowing: 'off' };
  const property = fc.property(fc.array(change, { minLength: 4, maxLength: 8 }), async (changes) => {
    const element = await transcript(start);
    for (const each of changes) await set(element, each);
    const fresh = await transcript(Object.assign({ ...start }, ...changes));
    expect(linesOf(element)).to.eql(linesOf(fresh));
    for (const each of [element, fresh]) each.remove();
  });
  await fc.assert(property, { seed: 12, numRuns: 15 });
});

it('a row that grows is drawn again with its header, and no other line is', async () => {
  const rows = desk(3);
  const drawn: string[] = [];
  const element = await transcript({ messages: rows, expand: 'all', members: new Map() });
  // Each line that is drawn looks its author up.
  element.members.get = (id) => void drawn.push(id);
  const grown = { ...rows[25], author: 'solo', text: 'More words.' };
  await set(element, { messages: rows.with(25, grown) });
  const once = drawn.splice(0).length;
  await set(element, { strings: {} });
  expect(part(element, 'row', '25').textContent).to.contain('More words.');
  expect(parts(element, 'row')).to.have.length(24);
  expect(once).to.be.within(1, drawn.length / 5);
});
