// Any desk, read in any way. docs/testing.md says how to make a longer run, or one in another engine.
import * as fc from 'fast-check';
import { test as base } from '../fixtures.js';
import { Desk } from './desk.js';
import { KEYS, Reader } from './reader.js';
import { ConsolePage, EmbeddingPage } from './sites.js';
import { TABS, type Tab } from './tabs.js';

const { SEED = 1, RUNS = 3, SHRINK_SECONDS = 120, HIVE_ENGINE = 'chromium' } = process.env;
/** How far the reader goes each way after the last step. */
const LAST_SCREENS = 8;

const test = base.extend<{ tab: Tab }>({
  async tab({ page }, use) {
    const tab = await TABS[HIVE_ENGINE](page);
    await use(tab);
    await tab.close?.();
  },
});

const oneOf = fc.constantFrom;
const between = (min: number, max: number) => fc.integer({ min, max });
const repeating = (each: fc.Arbitrary<number>) => fc.array(each, { minLength: 1, maxLength: 4 });

const sizes = oneOf({ width: 1280, height: 800 }, { width: 390, height: 844 }, { width: 844, height: 390 });
const orders = oneOf('newest-first', 'oldest-first');
const plans = fc.record(
  {
    rows: fc.oneof(between(1, 60), between(61, 600), between(601, 5000)),
    episodes: repeating(oneOf(8, 0, 1, 3, 20, 300)),
    heights: repeating(oneOf(1, 2, 5, 30, 75, 120)),
  },
  { noNullPrototype: true },
);

/** A call of one of the reader's methods, which is also how a failure prints it. */
function step(method: keyof Reader, ...parameters: fc.Arbitrary<unknown>[]) {
  return fc.tuple(...parameters).map((values) => ({
    check: () => true,
    run: (_: Desk, reader: Reader) => reader[method](...values),
    toString: () => `${method}(${values.map((value) => JSON.stringify(value)).join(', ')})`,
  }));
}

const STEPS_ANYWHERE = [
  step('wheel', oneOf(0.5, -0.5, 0.03, -0.03)),
  step('read', oneOf(1, -1), between(1, 6)),
  step('spin', oneOf(3000, -3000, 1e6, -1e6), between(1, 3)),
  step('spin', oneOf(30_000, -30_000), between(1, 3)),
  step('press', oneOf(...KEYS)),
  step('toggle', fc.nat(9)),
  step('toggleAll'),
  step('searchAndClear', oneOf(0, 400, -400)),
  step('resize', sizes),
  step('append', oneOf('turn', 'episode', 'loose'), oneOf(1, 3, 30)),
  step('grow', fc.nat(30), oneOf(1, 40)),
];
const stepsWith = (...others) => fc.commands([...STEPS_ANYWHERE, ...others], { maxCommands: 16, size: 'max' });

/** Takes the steps on the site that `open` gives for each setting, and shrinks the first failure for a while. */
async function readAnyDesk(tab: Tab, steps, settings, open): Promise<void> {
  test.setTimeout(0);
  let shrinkUntil = Infinity;
  const property = fc.property(steps, settings, async (steps, setting) => {
    if (Date.now() > shrinkUntil) return;
    await tab.goto('about:blank');
    await tab.resize(setting.size);
    const reader = new Reader(await open(setting));
    try {
      await reader.arrive();
      await fc.asyncModelRun(() => ({ model: reader.desk, real: reader }), steps);
      await reader.read(1, LAST_SCREENS);
      await reader.read(-1, LAST_SCREENS);
    } catch (error) {
      shrinkUntil = Math.min(shrinkUntil, Date.now() + +SHRINK_SECONDS * 1000);
      throw error;
    } finally {
      await reader.site.close();
    }
  });
  await fc.assert(property, { seed: +SEED, numRuns: +RUNS, plugins: [fc.unbiased()] });
}

test('in a page that embeds the transcript', async ({ tab }) => {
  const steps = stepsWith(step('loadOlder'), step('hideAndShow', oneOf('hidden', 'removed')));
  const layout = oneOf('height', 'page', 'pane');
  const expand = oneOf('latest', 'all', 'none');
  const settings = fc.record(
    { plan: plans, size: sizes, layout, order: orders, expand, isPaged: fc.boolean() },
    { noNullPrototype: true },
  );
  await readAnyDesk(tab, steps, settings, async ({ plan, layout, order, expand, isPaged }) => {
    const page = new EmbeddingPage(tab, new Desk(plan, order, expand), layout);
    await page.open({ order, expand }, isPaged);
    return page;
  });
});

test('in the console', async ({ tab }, info) => {
  const steps = stepsWith(step('visitOtherTab', oneOf('Back', 'its link')), step('restart', oneOf(0, 3, 250)));
  const settings = fc.record({ plan: plans, size: sizes, order: orders }, { noNullPrototype: true });
  await readAnyDesk(tab, steps, settings, async ({ plan, order }) => {
    const desk = new Desk(plan, order, ConsolePage.EXPAND[order]);
    const page = new ConsolePage(tab, desk, info.outputPath('rows.jsonl'));
    await page.open();
    return page;
  });
});
