// Times <hive-transcript> beside other message lists, in one run.
//   node peers.mjs --subjects hive,virtua --rows 10000 --measures open,append,scroll --runs 3
import { readdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { generate, readRows } from './data.mjs';
import { bundle } from './lib/bundle.mjs';
import { cpu, median, round } from './lib/figures.mjs';
import { openStage } from './lib/stage.mjs';

const READY_MADE = ['deep-chat', 'vaadin', 'assistant-ui'];
const HAND_BUILT = ['virtua', 'virtuoso', 'lit-virtualizer'];
const FRAMES = 120;
const SETTLE_MILLIS = 250;

const everySubject = readdirSync(new URL('subjects', import.meta.url)).map((file) => file.replace('.mjs', ''));
const { values: options } = parseArgs({
  options: {
    subjects: { type: 'string', default: everySubject.join() },
    rows: { type: 'string', default: '200,10000,100000' },
    measures: { type: 'string', default: 'open,append,trickle,scroll,memory' },
    runs: { type: 'string', default: '5' },
    limit: { type: 'string', default: '20' }, // seconds allowed for one step
    seed: { type: 'string', default: '1' },
    texts: { type: 'string' }, // a JSON list of rows, whose texts replace the generated ones
    giant: { type: 'boolean' }, // all rows in one episode
    json: { type: 'boolean' },
  },
});

async function check(tab, step) {
  const { visible, blank } = await tab.call('bench.check');
  if (!visible) tab.problems.push(`newest row not visible after ${step}`);
  if (blank) tab.problems.push(`viewport not filled after ${step}`);
}

/** The cost of a row, with whatever was put off until after the last. */
async function timeRows(tab, name, pause) {
  const before = await tab.metrics();
  const { count } = await tab.call('bench.append', name, pause);
  await tab.call('bench.sleep', SETTLE_MILLIS);
  const each = cpu(before, await tab.metrics()) / count;
  await check(tab, name);
  return { [name]: each };
}

/** In the order in which they run. Each gives its figures by name. */
const MEASURES = {
  async open(tab, empty) {
    await tab.call('bench.evaluate');
    const loaded = await tab.metrics();
    const { wall } = await tab.call('bench.open');
    const opened = await tab.metrics();
    await tab.call('bench.sleep', SETTLE_MILLIS);
    const settled = cpu(loaded, await tab.metrics());
    await check(tab, 'open');
    return { open: cpu(loaded, opened), openWall: wall, settled, cold: cpu(empty, opened) };
  },
  async memory(tab, empty) {
    const now = await tab.collected();
    return { heapMb: (now.JSHeapUsedSize - empty.JSHeapUsedSize) / 1e6, nodes: now.Nodes - empty.Nodes };
  },
  append: (tab) => timeRows(tab, 'append', 0),
  trickle: (tab) => timeRows(tab, 'trickle', 150),
  async scroll(tab) {
    const before = await tab.metrics();
    const { late } = await tab.call('bench.scroll', FRAMES);
    const scroll = cpu(before, await tab.metrics()) / FRAMES;
    return { scroll, lateFrames: late, blankFrames: await tab.call('bench.blank', FRAMES) };
  },
};

const wanted = ['open', ...options.measures.split(',')];
for (const name of wanted) if (!(name in MEASURES)) throw new Error(`Unknown measure: ${name}`);

/** One subject in one fresh page. A failure keeps what was measured before it. */
async function run(stage, cell) {
  const tab = await stage.open(cell.subject);
  // A list that draws every row takes minutes to do more than open a long one.
  const onlyOpen = READY_MADE.includes(cell.subject.name) && cell.rows > 1000;
  try {
    const empty = await tab.collected();
    for (const name of Object.keys(MEASURES).filter((name) => (onlyOpen ? name === 'open' : wanted.includes(name)))) {
      for (const [key, value] of Object.entries(await MEASURES[name](tab, empty)))
        (cell.samples[key] ??= []).push(value);
    }
  } catch (error) {
    tab.problems.push(error.message);
  }
  for (const problem of tab.problems) cell.problems.add(problem);
  await tab.close();
}

/** The best time among some peers, over ours. */
function ratios(results, against, peers) {
  return results.flatMap((ours) => {
    const rivals = results.filter(({ subject, rows }) => peers.includes(subject) && rows === ours.rows);
    if (ours.subject !== 'hive' || !rivals.length) return [];
    const keys = ['open', 'settled', 'cold', 'append', 'trickle', 'scroll'].filter((key) =>
      rivals.some((each) => each[key]),
    );
    const ratio = (key) => round(Math.min(...rivals.map((each) => each[key] ?? Infinity)) / ours[key]);
    return { against, rows: ours.rows, ...Object.fromEntries(keys.map((key) => [key, ratio(key)])) };
  });
}

const subjects = await Promise.all(options.subjects.split(',').map((name) => bundle(name)));
const texts = options.texts && readRows(options.texts).map(({ text }) => text);
const stage = await openStage(Number(options.limit));
const results = [];
try {
  for (const rows of options.rows.split(',').map(Number)) {
    stage.setData(generate(rows, { giant: options.giant, seed: Number(options.seed), texts }));
    const cells = subjects
      .filter(({ name }) => rows <= 10_000 || !READY_MADE.includes(name))
      .map((subject) => ({ subject, rows, samples: {}, problems: new Set() }));
    for (let count = 0; count < options.runs; count++) {
      console.error(`${rows} rows, run ${count + 1} of ${options.runs}`);
      for (const cell of cells) if (count < 3 || cell.samples.openWall?.[0] < 2000) await run(stage, cell);
    }
    for (const { subject, samples, problems } of cells) {
      const medians = Object.fromEntries(Object.entries(samples).map(([key, list]) => [key, round(median(list))]));
      results.push({ subject: subject.name, rows, ...medians, gzipKb: round(subject.gzipKb), problems: [...problems] });
    }
  }
} finally {
  await stage.close();
}

const compared = [...ratios(results, 'ready-made', READY_MADE), ...ratios(results, 'hand-built', HAND_BUILT)];
if (options.json) console.log(JSON.stringify({ chromium: stage.version, results, ratios: compared }));
else for (const table of [results, compared]) console.table(table);
process.exitCode = results.some(({ subject, problems }) => subject.startsWith('hive') && problems.length) ? 1 : 0;
