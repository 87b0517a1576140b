// What a reader does to a long transcript. It runs in the page; large.mjs times each step.
/* global bench */
import 'hive-elements';

const PAGE_ROWS = 200;
let element;

const find = (part) => element.shadowRoot.querySelector(`[part~=${part}]`);
async function rest() {
  await element.updateComplete;
  await bench.frame();
  await bench.frame();
}

async function mount(properties) {
  element?.remove();
  element = Object.assign(document.createElement('hive-transcript'), properties);
  document.getElementById('app').append(element);
  await rest();
}

async function change(act) {
  act();
  await rest();
}

/** Types a query a key at a time. Gives the longest wait for a first match. */
async function type(query) {
  const field = find('search');
  field.focus();
  let longest = 0;
  for (const key of query) {
    const start = performance.now();
    field.value += key;
    field.dispatchEvent(new Event('input'));
    do await bench.frame();
    while (/^0?\D*$/.test(find('matches')?.textContent ?? '0') && performance.now() - start < 120);
    longest = Math.max(longest, performance.now() - start);
  }
  await rest();
  return longest;
}

/** One episode of 5,000 rows at the newest end. */
export function addGiant() {
  const episodeId = bench.data.rows.at(-5000).id;
  const messages = bench.data.rows.map((row, at, { length }) => (at < length - 5000 ? row : { ...row, episodeId }));
  return mount({ messages, expand: 'none' });
}

export const steps = {
  open: () => mount({ messages: bench.data.rows.slice(PAGE_ROWS) }),
  'scrollbar jump': () => change(() => scrollTo(0, document.documentElement.scrollHeight * 0.6)),
  'expand all': () => change(() => find('expand').click()),
  reveal: () => element.reveal(bench.data.rows[bench.data.rows.length >> 2].id).then(rest),
  'read-as': () => change(() => (element.readAs = 'critic')),
  'older page': () => change(() => (element.messages = bench.data.rows)),
  'search keys': () => type('rollback latency'),
  'search filter': () => change(() => (element.query = 'outcome:committed from:scout')),
  'toggle 5,000 rows': () => change(() => find('toggle').click()),
};

/** The time until a pasted query shows its first match, and until it has them all. */
export async function search() {
  await mount({ messages: bench.data.rows });
  const start = performance.now();
  element.query = 'rollback latency';
  do await bench.frame();
  while (!element.shadowRoot.querySelector('mark'));
  const first = performance.now() - start;
  await element.updateComplete;
  return { first, all: performance.now() - start };
}

export const openChat = (messages = bench.data.rows) =>
  mount({ messages, order: 'oldest-first', expand: 'all', style: 'height: 100%' });

/** Repeats the data's rows under new ids. Through JSON, so that no string is shared. */
export function repeat(times) {
  const { rows } = bench.data;
  const shifted = (by) => rows.map((row) => ({ ...row, id: `${+row.id + by}`, episodeId: `${+row.episodeId + by}` }));
  bench.data.rows = Array.from({ length: times }, (_, at) =>
    JSON.parse(JSON.stringify(shifted(at * rows.length))),
  ).flat();
}

export async function reachesBothEnds() {
  const shows = async (top, { id }) => {
    await change(() => (find('viewport').scrollTop = top));
    const box = element.shadowRoot.querySelector(`[data-id="${id}"]`)?.getBoundingClientRect();
    return box?.bottom > 0 && box.top < innerHeight;
  };
  return (await shows(0, bench.data.rows[0])) && shows(1e9, bench.data.rows.at(-1));
}

let streamed = 0;

/** Adds rows at 200 a second, each by its own assignment. Gives the share of frames that were missed. */
export async function stream(seconds) {
  const [start, from] = [performance.now(), streamed];
  const timer = setInterval(() => {
    while (streamed < Math.min(from + (performance.now() - start) / 5, from + seconds * 200)) {
      element.messages = [...element.messages, bench.data.append[streamed++]];
    }
  }, 5);
  let frames = 0;
  for (; performance.now() - start < seconds * 1000; frames++) await bench.frame();
  clearInterval(timer);
  await rest();
  return Math.max(0, 1 - frames / (seconds * 60));
}

export const openHugeRow = () =>
  openChat([
    {
      id: '1',
      author: 'scout',
      text: bench.data.rows
        .map(({ text }) => text)
        .join('\n\n')
        .slice(0, 1e6),
    },
  ]);
export const unfold = () => change(() => find('fold').click());
