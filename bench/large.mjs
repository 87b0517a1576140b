// Times <hive-transcript> alone, on what the peers cannot do or are not asked to.
//   node large.mjs [--only tasks,search,million,stream,rows] [--runs 3] [--seconds 300] [ROWS.json ...]
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { generate, readRows } from './data.mjs';
import { bundle } from './lib/bundle.mjs';
import { cpu, median, round } from './lib/figures.mjs';
import { openStage } from './lib/stage.mjs';

const { values: options, positionals: files } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: 'string', default: 'tasks,search,million,stream,rows' },
    runs: { type: 'string', default: '3' },
    seconds: { type: 'string', default: '300' }, // of live rows
    seed: { type: 'string', default: '1' },
  },
});
const seed = Number(options.seed);
const scenes = await bundle(`${import.meta.dirname}/lib/scenes.mjs`);
const stage = await openStage(600);

async function inTab(work) {
  const tab = await stage.open(scenes);
  await tab.call('bench.evaluate');
  const figures = await work(tab);
  await tab.close();
  if (tab.problems.length) throw new Error(tab.problems.join('\n'));
  return figures;
}

/** The median of each figure over several fresh pages. */
async function medians(data, work) {
  stage.setData(data);
  const runs = [];
  while (runs.length < options.runs) runs.push(await inTab(work));
  return Object.fromEntries(Object.keys(runs[0]).map((key) => [key, round(median(runs.map((run) => run[key])))]));
}

async function atBothSizes(work) {
  const sizes = {};
  for (const rows of [10_000, 100_000]) sizes[`${rows} rows`] = await medians(generate(rows, { seed }), work);
  return sizes;
}

async function longestTasks(tab) {
  const longest = {};
  for (const name of await tab.call('(() => Object.keys(Subject.steps))')) {
    if (name.startsWith('toggle')) await tab.call('Subject.addGiant');
    const events = await tab.trace(() => tab.call(`Subject.steps[${JSON.stringify(name)}]`));
    longest[name] = events.reduce((most, { tdur }) => Math.max(most, tdur), 0) / 1000;
  }
  return longest;
}

const PARTS = {
  tasks: ['The longest task, ms', () => atBothSizes(longestTasks)],
  search: ['A search: ms until the first match and the last', () => atBothSizes((tab) => tab.call('Subject.search'))],
  million: [
    '1,000,000 rows',
    () => {
      stage.setData(generate(10_000, { seed }));
      return inTab(async (tab) => {
        const heap = async () => (await tab.collected()).JSHeapUsedSize / 1e6;
        const empty = await heap();
        await tab.call('Subject.repeat', 100);
        const dataMb = (await heap()) - empty;
        const open = round(await tab.timed('Subject.openChat'));
        const bothEnds = await tab.call('Subject.reachesBothEnds');
        return [{ open, bothEnds, dataMb: round(dataMb), heapOverData: round(((await heap()) - empty) / dataMb) }];
      });
    },
  ],
  stream: [
    '200 rows a second',
    () => {
      stage.setData(generate(10_000, { seed, appended: options.seconds * 200 }));
      return inTab(async (tab) => {
        await tab.call('Subject.openChat');
        const fifths = [];
        while (fifths.length < 5) {
          const before = await tab.metrics();
          const missedFrames = round(await tab.call('Subject.stream', options.seconds / 5));
          const busy = round(cpu(before, await tab.metrics()) / (options.seconds * 200));
          const { Nodes: nodes, JSEventListeners: listeners } = await tab.collected();
          fifths.push({ missedFrames, busy, nodes, listeners });
        }
        return fifths;
      });
    },
  ],
  rows: [
    'Opening other rows, ms',
    async () => {
      const open = async (tab) => ({ open: await tab.timed('Subject.openChat') });
      const huge = async (tab) => ({
        open: await tab.timed('Subject.openHugeRow'),
        unfold: await tab.timed('Subject.unfold'),
      });
      const table = {
        '200 generated rows': await medians(generate(200, { seed }), open),
        'one row of 1 MB': await medians(generate(10_000, { seed }), huge),
      };
      for (const file of files) table[basename(file)] = await medians({ rows: readRows(file) }, open);
      return table;
    },
  ],
};

try {
  for (const [title, measure] of options.only.split(',').map((name) => PARTS[name])) {
    console.log(title);
    console.table(await measure());
  }
} finally {
  await stage.close();
}
