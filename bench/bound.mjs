// About how fast <hive-transcript> could be, with the look that it has, if its own code cost nothing, beside the best peers, in one run.
//   node bound.mjs [--rows 10000,100000] [--runs 7]
/* global bench */
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { generate } from './data.mjs';
import { bundle } from './lib/bundle.mjs';
import { median, round } from './lib/figures.mjs';
import { openStage } from './lib/stage.mjs';

const { values: options } = parseArgs({
  options: { rows: { type: 'string', default: '10000,100000' }, runs: { type: 'string', default: '7' } },
});
const FRAMES = 120;

/** Runs in a page where the element is open. */
async function bake() {
  const element = document.querySelector('hive-transcript');
  const root = element.shadowRoot;
  const markup = (html) => html.replace(/<!--.*?-->/g, '');
  const css = root.adoptedStyleSheets.flatMap((sheet) => Array.from(sheet.cssRules, (rule) => rule.cssText)).join('');
  const first = { css, firstScreen: markup(root.innerHTML), shown: root.querySelectorAll('.row').length };
  Object.assign(element, { windowing: 'off', messages: bench.data.rows.slice(-600) });
  await element.updateComplete;
  const cards = Array.from(root.querySelectorAll('.card'), (card) => ({
    html: markup(card.outerHTML),
    top: card.offsetTop,
    texts: element.messages.filter(({ episodeId }) => episodeId === card.dataset.id).map(({ text }) => text),
  }));
  return { ...first, cards };
}

async function inPage(stage, subject, use) {
  const tab = await stage.open(subject);
  await tab.collected();
  const [loading, open] = [await tab.timed('bench.evaluate'), await tab.timed('bench.open')];
  const result = await use(tab, { open, cold: loading + open });
  if (tab.problems.length) throw new Error(tab.problems[0]);
  await tab.close();
  return result;
}

async function measure(tab, opening) {
  await tab.call('(async () => (Subject.prepareScroll?.(), await bench.frame(), await bench.frame()))');
  const scroll = (await tab.timed('bench.scroll', FRAMES)) / FRAMES;
  if ((await tab.call('bench.check')).blank) tab.problems.push('The screen is blank after scrolling.');
  return { ...opening, scroll };
}

const [hive, virtua, virtualizer, baked] = await Promise.all(
  ['hive', 'virtua', 'lit-virtualizer', join(import.meta.dirname, 'lib/baked.mjs')].map((name) => bundle(name)),
);
const CASES = [
  { name: 'virtua', subject: virtua, isPeer: true },
  { name: 'lit-virtualizer', subject: virtualizer, isPeer: true },
  { name: 'hive', subject: hive },
  { name: 'hive, compiled as it loads', subject: { code: `//# allFunctionsCalledOnLoad\n${Buffer.from(hive.code)}` } },
  { name: 'its markup, made beforehand', subject: baked },
  { name: 'that, on Lit, with the rows read', subject: baked, reads: true },
];

const stage = await openStage(60);
try {
  for (const rows of options.rows.split(',').map(Number)) {
    const data = generate(rows);
    stage.setData(data);
    data.baked = await inPage(stage, hive, (tab) => tab.call(`(${bake})`));
    const samples = CASES.map(() => []);
    for (let run = 0; run < options.runs; run++) {
      for (const [at, { subject, reads }] of CASES.entries()) {
        stage.setData({ ...data, reads });
        samples[at].push(await inPage(stage, subject, measure));
      }
    }
    const figures = (key) => {
      const times = samples.map((each) => median(each.map((sample) => sample[key])));
      const best = Math.min(...times.filter((_, at) => CASES[at].isPeer));
      return times.map((time) => ({ [`${key} ms`]: round(time), [`${key} ratio`]: round(best / time) }));
    };
    const columns = ['open', 'cold', 'scroll'].map(figures);
    console.table(CASES.map(({ name }, at) => Object.assign({ rows, name }, ...columns.map((each) => each[at]))));
  }
} finally {
  await stage.close();
}
