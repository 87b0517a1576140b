import { expect, fixtureCleanup, fixtureSync } from '@open-wc/testing';
import '../../src/elements/index.js';

export const T0 = Date.UTC(2026, 0, 15, 9);

export const part = (element, name, id?) =>
  element.shadowRoot.querySelector(`[part~="${name}"]${id === undefined ? '' : `[data-id="${id}"]`}`);
export const parts = (element, name): any[] => [
  ...(element.shadowRoot ?? element).querySelectorAll(`[part~="${name}"]`),
];
export const within = (node, name) => node.querySelector(`[part~="${name}"]`);
export const text = (node) => node?.textContent.replace(/\s+/g, ' ').trim();
export const ids = (element, name = 'row') => parts(element, name).map((each) => each.dataset.id);
export const topOf = (node) => node.getBoundingClientRect().top;
export const focused = (element) => element.shadowRoot.activeElement;
export const openIds = (element) =>
  parts(element, 'episode')
    .filter((card) => within(card, 'toggle')?.ariaExpanded === 'true')
    .map((card) => card.dataset.id);

export async function frames(count = 3) {
  while (count--) await new Promise(requestAnimationFrame);
}

/** Mounts an element in a box, with properties, and waits until it is at rest. */
export async function mount(tag, properties = {}, { style = '', box = 'width: 900px' } = {}): Promise<any> {
  const wrapper = fixtureSync<HTMLElement>('<div lang="en-GB"></div>');
  wrapper.style.cssText = box;
  const element: any = Object.assign(document.createElement(tag), { timeZone: 'UTC', ...properties });
  element.style.cssText = style;
  wrapper.append(element);
  await element.updateComplete;
  return element;
}

export const transcript = (properties, options?) =>
  mount('hive-transcript', properties, { style: 'height: 600px', ...options });

export async function set(element, properties) {
  Object.assign(element, properties);
  await element.updateComplete;
}

export async function click(element, control) {
  control.click();
  await new Promise((resume) => setTimeout(resume));
  await element.updateComplete;
}

export function record(target, type) {
  const details: any[] = [];
  target.addEventListener(type, (event) => details.push(event.detail));
  return details;
}

/** An invented episode of `turns` turns of uneven height, with ids from `first`. */
export function episode(first, turns = 3, report = true) {
  const episodeId = String(first);
  const row = (at, fields) => ({ id: String(first + at), episodeId, atMillis: T0 + (first + at) * 1000, ...fields });
  return [
    row(0, { author: 'Dana', byPerson: true, text: `Question ${first}?` }),
    ...Array.from({ length: turns }, (_, at) =>
      row(at + 1, {
        author: ['ada', 'bo', 'cy'][at % 3],
        hiveMove: 'evidence',
        text: `Turn ${first + at + 1}. ${'Some more words here. '.repeat((at * 7) % 23)}`,
      }),
    ),
    ...(report
      ? [
          row(turns + 1, {
            author: 'hive-report',
            text: `The desk spent its ${turns}-turn budget without reaching a decision.`,
          }),
        ]
      : []),
  ];
}

/** Episodes of ten rows each: their triggers' ids are `from`, `from + 10` and so on. */
export const desk = (episodes, from = 0) =>
  Array.from({ length: episodes }, (_, at) => episode(from + at * 10, 8)).flat();

/** One invented episode with most of what an episode can hold. */
export const story = [
  { id: '1', author: 'Dana', byPerson: true, text: 'Where does the **van** go?' },
  { id: '2', author: 'ada', hiveMove: 'propose', topic: 'north', text: 'Go north to the café.' },
  {
    id: '3',
    author: 'bo',
    hiveMove: 'evidence',
    text: 'The **north** road is clear.',
    steps: [
      { kind: 'tool_call', status: 'ok', label: 'Traffic', detail: 'road=A1', result: 'no gridlock', elapsedMs: 1400 },
    ],
  },
  { id: '4', author: 'bo', hiveMove: 'aside', audience: ['ada'], text: 'The tyres are bald.', topic: 'tyres' },
  { id: '5', author: 'cy', hiveMove: 'question', text: '@#sales Is there a deadline?' },
  {
    id: '6',
    author: 'hive-referral',
    text: '@dee on the Sales desk answered the question: Yes, noon.',
    referral: { role: 'answer', deskId: 'sales' },
  },
  { id: '7', author: 'cy', hiveMove: 'object', target: '2', text: 'It is far.' },
  { id: '8', author: 'bo', hiveMove: 'support', topic: 'north', cites: ['3'], text: 'Agreed.' },
  { id: '9', author: 'ada', hiveMove: 'commit', topic: 'north', cites: ['8'], text: 'North it is.' },
  { id: '10', author: 'hive-report', text: 'The desk settled on #north after 6 turns (backed by bo).' },
].map((row, at) => ({ ...row, episodeId: '1', atMillis: T0 + at * 21_333 }));

let pageErrors: string[] = [];
addEventListener('error', ({ message }) => pageErrors.push(message));
addEventListener('unhandledrejection', ({ reason }) => pageErrors.push(String(reason?.stack ?? reason)));

afterEach('no error reaches the page', async function () {
  // The runner hangs on a failure whose values it cannot send, such as nodes. The message has them in words.
  const { err }: any = this.currentTest;
  if ([err?.actual, err?.expected].flat().some((value) => value instanceof Node)) err.actual = err.expected = undefined;
  await frames(1);
  fixtureCleanup();
  scrollTo(0, 0);
  const errors = pageErrors;
  pageErrors = [];
  expect(errors).to.eql([]);
});
