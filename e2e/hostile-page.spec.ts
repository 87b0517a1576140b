// The built file in pages that did not expect it. test/elements/hostile.test.ts has the cases that every engine can run.
import type { Page } from '@playwright/test';
import { fixture } from '../test/support/opencompany.js';
import { UnrulyHost } from '../test/support/unruly-host.js';
import { expect, part, test } from './fixtures.js';

let host: UnrulyHost;
test.beforeEach(async () => void (host = await UnrulyHost.start({ ops: fixture('history-b.json').slice(0, 6) })));
test.afterEach(() => host.close());

const script = (name = 'hive') => `<script type="module" src="/${name}.js"></script>`;

async function open(page: Page, markup: string) {
  await page.route('**/*.js', (route) => route.fulfill({ path: 'dist/cdn/hive-elements.js' }));
  await page.route(`${host.url}/`, (route) =>
    route.fulfill({ contentType: 'text/html', body: `<!doctype html>${markup}` }),
  );
  await page.goto(host.url);
}

test('a second copy keeps the first’s definitions, and its feed works in them', async ({ page }) => {
  await open(page, `${script('one')}${script('two')}<hive-desk></hive-desk>`);
  const isDefined = await page.evaluate(async () => {
    const copies = await Promise.all(['/one.js', '/two.js'].map((path) => import(path)));
    document.querySelector('hive-desk')!.feed = new copies[1].DeskFeed({ host: '', desk: 'ops' });
    return copies.map(({ HiveDesk }) => HiveDesk === customElements.get('hive-desk'));
  });
  expect(isDefined).toEqual([true, false]);
  await expect(page.locator(part('episode', '104'))).toBeVisible();
});

test('the same properties set again cause no request', async ({ page }) => {
  await open(page, `${script()}<hive-desk desk="ops"></hive-desk>`);
  await expect(page.locator(part('episode', '104'))).toBeVisible();
  const asked = host.count('/chat/history');
  await page.locator('hive-desk').evaluate((desk) => void Object.assign(desk, { host: '', desk: 'ops', members: {} }));
  host.post({ id: '900', channel: 'ada', text: 'Later.' });
  await expect(page.locator(part('row', '900'))).toBeVisible();
  expect([host.count('/events'), host.count('/chat/history')]).toEqual([1, asked]);
});

test('colours follow the page’s scheme, and the system’s only if the page does', async ({ page }) => {
  const [LIGHT, DARK] = ['rgb(29, 78, 216)', 'rgb(122, 167, 255)'];
  await open(page, `${script()}<hive-move-badge move="propose"></hive-move-badge>`);
  for (const [system, scheme, colour] of [
    ['dark', 'normal', LIGHT],
    ['light', 'dark', DARK],
    ['dark', 'light', LIGHT],
    ['dark', 'light dark', DARK],
    ['light', 'light dark', LIGHT],
  ] as const) {
    await page.emulateMedia({ colorScheme: system });
    await page.evaluate((scheme) => (document.documentElement.style.colorScheme = scheme), scheme);
    await expect(page.locator(part('badge'))).toHaveCSS('color', colour);
  }
});

test('mounting and removing 150 times leaves no node, listener, observer, timer, stream or heap', async ({ page }) => {
  test.setTimeout(180_000);
  await open(page, `${script()}<hive-provider></hive-provider>`);
  const pending = await page.evaluateHandle(() => {
    const [timers, start, stop] = [new Set(), setTimeout, clearTimeout];
    Object.assign(window, {
      setTimeout(run, wait) {
        const timer = start(() => (timers.delete(timer), run()), wait);
        return (timers.add(timer), timer);
      },
      clearTimeout: (timer) => (timers.delete(timer), stop(timer)),
    });
    return timers;
  });
  // The provider stays, as an app's would, and must not hold on to what was inside it.
  const cycle = (times: number) =>
    page.locator('hive-provider').evaluate(async (provider, times) => {
      const make = (tag, properties) => provider.appendChild(Object.assign(document.createElement(tag), properties));
      while (times--) {
        const desk = make('hive-desk', { desk: 'ops', query: 'VM', renderActions: () => 'Flag' });
        await desk.reveal('106');
        const messages = desk.messages;
        const other = ['hive-message', 'hive-episode', 'hive-episode-map', 'hive-desk-summary'][times % 4];
        await make(other, { messages, message: messages[3] }).updateComplete;
        if (!desk.shadowRoot.querySelector('[part~=marked]')) throw new Error('The desk showed nothing.');
        provider.replaceChildren();
        // A stream outlives its last element until the next task, in case of a move.
        await new Promise((resume) => setTimeout(resume));
      }
    }, times);

  const tools = await page.context().newCDPSession(page);
  async function alive(name: string) {
    const objectGroup = 'count';
    const { result } = await tools.send('Runtime.evaluate', { expression: `${name}.prototype`, objectGroup });
    const { objects } = await tools.send('Runtime.queryObjects', { prototypeObjectId: result.objectId!, objectGroup });
    await tools.send('Runtime.releaseObjectGroup', { objectGroup });
    return objects.description;
  }
  async function census() {
    await expect.poll(() => host.streams.size).toBe(0);
    await page.evaluate(() => new Promise((resume) => requestAnimationFrame(() => requestAnimationFrame(resume))));
    // A query's own collection can leave an element that nothing holds.
    await tools.send('HeapProfiler.collectGarbage');
    const objects = [];
    for (const name of ['ResizeObserver', 'MutationObserver', 'customElements.get("hive-desk")'])
      objects.push(await alive(name));
    const { nodes, jsEventListeners } = await tools.send('Memory.getDOMCounters');
    const { usedSize } = await tools.send('Runtime.getHeapUsage');
    return {
      usedSize,
      counts: { objects, nodes, jsEventListeners, timers: await pending.evaluate(({ size }) => size) },
    };
  }

  // Templates, formatters and compiled code are made once.
  await cycle(50);
  const before = await census();
  await cycle(100);
  const after = await census();
  expect(host.count('/events')).toBe(150);
  expect(after.counts).toEqual(before.counts);
  expect(after.counts.timers).toBe(0);
  expect(after.usedSize - before.usedSize).toBeLessThan(1_000_000);
});
