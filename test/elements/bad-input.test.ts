// Arbitrary values in every public property, and arbitrary text in rows and searches. helpers.ts fails a test for any
// error that reaches the page.
import { expect, waitUntil } from '@open-wc/testing';
import * as fc from 'fast-check';
import '../../src/console/index.js';
import { MOVE_KINDS } from '../../src/model/index.js';
import { frames, mount, part, set, story, text, transcript } from './helpers.js';

const ATTACKS = [
  '<script>ran()</script>',
  '<img src=/leak onerror=ran()>',
  '<svg onload=ran()><image href=/leak>',
  '<iframe src=/leak></iframe>',
  '<style>@import "/leak"</style>',
  '<link rel=stylesheet href=/leak>',
  '![a](/leak)',
  `![a](${location.origin}/leak)`,
  '[a](javascript:ran())',
  '[a](java\tscript:ran())',
  '[a](&#106;avascript:ran())',
  '<javascript:ran()>',
  '[a](data:text/html,<script>ran()</script>)',
  '[a](https://example.com "\\" onmouseover=\\"ran()")',
  '" onfocus="ran()" autofocus="',
  'url(/leak)',
  '__proto__',
  'constructor',
];
const MARKS = [
  '*',
  '_',
  '`',
  '```',
  '[',
  '](',
  ')',
  '\n',
  '\n> ',
  '\n- ',
  '|',
  '\n|-|\n',
  ' ',
  '"',
  '-',
  'move:',
  '\\',
];
const piece = fc.oneof(fc.constantFrom(...ATTACKS), fc.constantFrom(...MARKS), fc.string({ unit: 'binary' }));
const texts = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(''));

const ODD = [
  undefined,
  null,
  NaN,
  0,
  true,
  '',
  Symbol('odd'),
  10n ** 30n,
  {},
  [],
  [null],
  Object.create(null),
  () => ({}),
];
const anything = fc.oneof(
  fc.constantFrom(...ODD),
  piece,
  fc.anything({ maxDepth: 2, withBigInt: true, withDate: true, withMap: true, withSet: true, withNullPrototype: true }),
);
const some = (keys, value = anything) => fc.dictionary(fc.constantFrom(...keys), value, { maxKeys: 3 });

const FIELDS =
  `id author text hiveMove episodeId audience elided atMillis steps byPerson topic target cites cueText turn
  outcome inferred referral gapBefore unreadable`.split(/\s+/);
const inner = some('label kind status detail result elapsedMs role deskId deskName under index cause'.split(' '));
const row = fc
  .tuple(fc.constantFrom(...story), some(FIELDS, fc.oneof(anything, inner, fc.array(inner, { maxLength: 2 }))))
  .map(([whole, spoilt]) => ({ ...whole, ...spoilt }));
const rows = fc.array(fc.oneof({ arbitrary: row, weight: 5 }, anything), { maxLength: 12 });
const directory = some(['ada', 'bo', 'sales'], fc.oneof(anything, some(['name'])));
const hook = fc.oneof(
  anything.map((value) => () => value),
  anything.map((value) => () => {
    throw value;
  }),
  fc.constant(() => {
    throw Object.create(null);
  }),
);

/** Values of nearly the right shape, which get further in than arbitrary ones do. */
const NEARLY = {
  message: row,
  messages: rows,
  thread: rows,
  members: directory,
  desks: directory,
  strings: some([...MOVE_KINDS, 'turn', 'turns', 'transcript', 'hiveDesk'], fc.oneof(anything, some(['one', 'other']))),
  liveEpisodes: fc.array(anything),
  hrefFor: hook,
  renderActions: hook,
  renderBody: hook,
  fetch: hook,
  transport: some(['request', 'subscribe'], hook),
  query: texts,
};

const GOOD = {
  'hive-provider': {},
  'hive-message': { message: story[7] },
  'hive-episode': { messages: story },
  'hive-transcript': { messages: story },
  'hive-episode-map': { messages: story },
  'hive-desk-summary': { messages: story },
  'hive-move-badge': { move: 'commit' },
  'hive-desk-indicator': {},
  'hive-desk': { desk: 'ops' },
};

// Raise it for a longer search.
const RUNS = 30;

function expectInert({ shadowRoot }) {
  const active = 'script, style, link, img, image, iframe, object, embed, video, audio, form, meta, base';
  expect(shadowRoot.querySelector(active)?.outerHTML).to.equal(undefined);
  const names = [...shadowRoot.querySelectorAll('*')].flatMap((each) => each.getAttributeNames());
  expect(names.filter((name) => /^(on|src|autofocus)/.test(name))).to.eql([]);
  for (const link of shadowRoot.querySelectorAll('.markdown a')) expect(link.href).to.match(/^(https?|mailto):/);
}

async function atRest(element) {
  await waitUntil(() => element.status !== 'loading', 'it loads', { interval: 5, timeout: 10_000 });
  await element.updateComplete;
}

const realFetch = fetch;
let scriptsRun = 0;
Object.assign(window, { ran: () => scriptsRun++ });

// Whatever address <hive-desk> is given, it reaches only this.
beforeEach(() => void (window.fetch = async () => new Response('[]', { status: 401 })));
afterEach('no script ran and no request left', async () => {
  window.fetch = realFetch;
  await frames();
  expect(scriptsRun).to.equal(0);
  expect(performance.getEntriesByType('resource').filter(({ name }) => name.includes('leak'))).to.eql([]);
});
performance.setResourceTimingBufferSize(10_000);

for (const [tag, good] of Object.entries(GOOD)) {
  describe(`<${tag}> takes any value, and then recovers`, () => {
    const { elementProperties } = customElements.get(tag) as any;
    for (const name of [...elementProperties.keys(), 'lang']) {
      it(name, async () => {
        const element = await mount(tag, { ...good, lang: 'en' });
        await atRest(element);
        const [before, shown] = [element[name], text(element.shadowRoot)];
        const values = await fc.sample(fc.oneof(anything, NEARLY[name] ?? anything), { seed: 1, numRuns: RUNS });
        // The platform refuses what is no string for `lang`.
        for (const value of name === 'lang' ? [...ATTACKS, 'zz', 'ar'] : [...ODD, ...values]) {
          await set(element, { [name]: value }).catch((error) =>
            expect.fail(`${fc.stringify(value)}: ${error}\n${error?.stack}`),
          );
          expectInert(element);
        }
        await set(element, { [name]: before });
        await atRest(element);
        expect(text(element.shadowRoot)).to.equal(shown);
      });
    }
  });
}

describe('any text', () => {
  it('is inert in every field of a row, and as a search', async () => {
    const element = await transcript({ windowing: 'off', hrefFor: ({ row }) => `#${row}` });
    const faults: unknown[] = [];
    element.addEventListener('hive-error', ({ detail }) => faults.push(detail.error));
    const property = fc.property(texts, texts, texts, async (body, label, query) => {
      const steps = [{ label, detail: body }];
      const fields = { author: `a${label}`, topic: label, cites: [label], audience: [`b${label}`], steps };
      const messages = [{ ...story[0], text: body }, { ...story[1], ...fields, text: body }, story[9]];
      await set(element, { messages, query: '' });
      expect(part(element, 'row', '2')).not.to.equal(null);
      expectInert(element);
      await set(element, { query });
      expectInert(element);
      expect(faults).to.eql([]);
    });
    await fc.assert(property, { seed: 2, numRuns: RUNS * 10 });
  });
});
