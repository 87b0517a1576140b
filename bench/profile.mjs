// Says where one measure's main-thread time goes: the browser's phases, then the functions that take most.
//   node profile.mjs [evaluate|open|append|trickle|scroll] [--subject hive] [--rows 10000] [--runs 5]
import { parseArgs } from 'node:util';
import { generate } from './data.mjs';
import { bundle } from './lib/bundle.mjs';
import { round } from './lib/figures.mjs';
import { openStage } from './lib/stage.mjs';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    subject: { type: 'string', default: 'hive' },
    rows: { type: 'string', default: '10000' },
    runs: { type: 'string', default: '5' },
  },
});
const STEPS = {
  evaluate: ['bench.evaluate'],
  open: ['bench.open'],
  append: ['bench.append', 'append', 0],
  trickle: ['bench.append', 'trickle', 150],
  scroll: ['bench.scroll', 120],
};
const [measure = 'open'] = positionals;
const before = ['evaluate', 'open', measure].slice(0, ['evaluate', 'open', measure].indexOf(measure));

/** Each event's time without that of the events inside it. */
async function phases(tab, work) {
  const categories = ['devtools.timeline', 'disabled-by-default-devtools.timeline', 'disabled-by-default-v8.compile'];
  const open = [];
  return (await tab.trace(work, categories))
    .sort((a, b) => a.ts - b.ts || b.dur - a.dur)
    .flatMap((event) => {
      while (open.length && open.at(-1).ts + open.at(-1).dur <= event.ts) open.pop();
      const outer = open.at(-1);
      open.push(event);
      const millis = event.tdur / 1000;
      return outer
        ? [
            [event.name, millis],
            [outer.name, -millis],
          ]
        : [[event.name, millis]];
    });
}

async function functions({ cdp }, work) {
  await cdp.send('Profiler.enable');
  await cdp.send('Profiler.setSamplingInterval', { interval: 200 });
  await cdp.send('Profiler.start');
  await work();
  const { nodes, samples, timeDeltas } = (await cdp.send('Profiler.stop')).profile;
  const names = new Map(nodes.map(({ id, callFrame: at }) => [id, `${at.functionName}:${at.lineNumber + 1}`]));
  return samples.map((id, at) => [names.get(id), timeDeltas[at] / 1000]).filter(([name]) => !name.startsWith('(idle)'));
}

const subject = await bundle(options.subject, { minify: false });
const stage = await openStage(60);
stage.setData(generate(Number(options.rows)));
try {
  for (const profile of [phases, functions]) {
    const totals = new Map();
    for (let run = 0; run < options.runs; run++) {
      const tab = await stage.open(subject);
      for (const step of before) await tab.call(...STEPS[step]);
      for (const [name, millis] of await profile(tab, () => tab.call(...STEPS[measure]))) {
        totals.set(name, (totals.get(name) ?? 0) + millis / options.runs);
      }
      await tab.close();
    }
    const ranked = [['all', [...totals.values()].reduce((sum, each) => sum + each)], ...totals].sort(
      (a, b) => b[1] - a[1],
    );
    console.log(
      ranked
        .slice(0, 30)
        .map(([name, millis]) => `${String(round(millis)).padStart(7)} ms  ${name}`)
        .join('\n'),
      '\n',
    );
  }
} finally {
  await stage.close();
}
