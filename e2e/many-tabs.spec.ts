// A browser gives an origin six connections, so its tabs and frames must share one stream of events.
import type { BrowserContext, Frame, Page } from '@playwright/test';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { message, record, says } from '../test/support/opencompany.js';
import { UnrulyHost } from '../test/support/unruly-host.js';
import { expect, part, test } from './fixtures.js';

const EIGHT = [...Array(8).keys()];

async function expectRows(pages: (Page | Frame)[], texts: string[]) {
  for (const page of pages) await expect(page.locator(part('body'))).toHaveText(texts);
}

test('eight tabs of the console all load and follow the file, also as they close', async ({ context, start }, info) => {
  test.slow();
  const file = info.outputPath('events.jsonl');
  const texts = ['First'];
  writeFileSync(file, record(1, message('First')));
  const { url } = await start({ file });
  const tabs: Page[] = [];
  for (const at of EIGHT) {
    tabs.push(await context.newPage());
    await tabs[at].goto(`${url}/#/chat/ops`);
    await expectRows([tabs[at]], texts);
  }
  // The newest tab holds the stream, and then the oldest does.
  for (const next of [() => undefined, () => tabs.pop(), () => tabs.shift()]) {
    await next()?.close();
    texts.push(`Row ${texts.length}`);
    appendFileSync(file, record(texts.length, message(texts.at(-1))));
    await expectRows(tabs, texts);
  }
});

test.describe('<hive-desk>', () => {
  let host: UnrulyHost;
  const post = (id: number) => host.post(says(id, undefined, 'ann', `Row ${id}`));
  const expectStreams = (count: number) => expect.poll(() => host.streams.size).toBe(count);

  test.beforeEach(async () => {
    host = await UnrulyHost.start({ ops: [] });
    post(1);
    const pages = {
      '/blank': '',
      '/desk': '<script type="module" src="/elements.js"></script><hive-desk desk="ops"></hive-desk>',
      '/frames': '<iframe src="/desk"></iframe>'.repeat(8),
    };
    host.intercept = (route) => {
      if (route === '/elements.js')
        return { status: 200, type: 'text/javascript', body: readFileSync('dist/cdn/hive-elements.js', 'utf8') };
      if (route in pages) return { status: 200, type: 'text/html', body: `<!doctype html><body>${pages[route]}` };
    };
  });
  test.afterEach(() => host.close());

  async function openDesk(context: BrowserContext, texts = ['Row 1']) {
    const page = await context.newPage();
    await page.goto(`${host.url}/desk`);
    await expectRows([page], texts);
    return page;
  }

  test('in eight frames has one stream, which outlives the frames that held it', async ({ page }) => {
    await page.goto(`${host.url}/frames`);
    await expectRows(page.mainFrame().childFrames(), ['Row 1']);
    expect(page.mainFrame().childFrames()).toHaveLength(8);
    await expectStreams(1);
    post(2);
    await expectRows(page.mainFrame().childFrames(), ['Row 1', 'Row 2']);
    await page.evaluate(() => document.querySelectorAll('iframe').forEach((frame, at) => at === 3 || frame.remove()));
    post(3);
    await expectRows(page.mainFrame().childFrames(), ['Row 1', 'Row 2', 'Row 3']);
    await expectStreams(1);
  });

  test('in a tab that is frozen hands the stream over, and catches up when it thaws', async ({ context }) => {
    const [other, holder] = [await openDesk(context), await openDesk(context)];
    // Playwright keeps every page visible, and a browser freezes only hidden ones.
    await holder.evaluate(() => document.dispatchEvent(new Event('freeze')));
    const session = await context.newCDPSession(holder);
    await session.send('Debugger.enable');
    await session.send('Debugger.pause');
    post(2);
    await expectRows([other], ['Row 1', 'Row 2']);
    await session.detach();
    await holder.evaluate(() => document.dispatchEvent(new Event('resume')));
    post(3);
    await expectRows([other, holder], ['Row 1', 'Row 2', 'Row 3']);
    await expectStreams(1);
  });

  test('in every tab says that the host is down, and recovers', async ({ context }) => {
    const tabs = [await openDesk(context), await openDesk(context), await openDesk(context)];
    const { intercept } = host;
    host.fail({ status: 502 });
    for (const tab of tabs) await expect(tab.getByText('Reconnecting').first()).toBeVisible();
    post(2);
    host.intercept = intercept;
    for (const tab of tabs) await tab.evaluate(() => dispatchEvent(new Event('online')));
    await expectRows(tabs, ['Row 1', 'Row 2']);
    await expectStreams(1);
  });

  test('never reads a stream that was opened for whoever was signed in before', async ({ context }) => {
    await context.addCookies([{ name: 'session', value: 'ann', url: host.url }]);
    await openDesk(context);
    await context.addCookies([{ name: 'session', value: 'bob', url: host.url }]);
    await openDesk(context);
    await expect.poll(() => Array.from(host.streams, ({ req }) => req.headers.cookie)).toEqual(['session=bob']);
  });

  test('shares no stream with another company, or with a page that signs its own requests', async ({ context }) => {
    const tabs = [await openDesk(context), await openDesk(context), await openDesk(context), await openDesk(context)];
    await tabs[1].locator('hive-desk').evaluate((desk) => desk.setAttribute('company', 'other'));
    for (const [tab, authorization] of [
      [tabs[2], 'ann'],
      [tabs[3], 'bob'],
    ] as const) {
      await tab.locator('hive-desk').evaluate((desk: HTMLElementTagNameMap['hive-desk'], authorization) => {
        desk.fetch = (url, init) => fetch(url, { ...init, headers: { ...init.headers, authorization } });
      }, authorization);
    }
    const readers = () => Array.from(host.streams, ({ req }) => req.headers.authorization ?? req.url).sort();
    await expect.poll(readers).toEqual(['/api/v1/companies/other/events', '/api/v1/company/events', 'ann', 'bob']);
    // These frames are in no history, so one that is sent during a handover has to be sent again.
    await expect(async () => {
      for (const stream of host.streams) {
        const text = stream.req.headers.authorization ?? (stream.req.url!.includes('other') ? 'other' : 'plain');
        stream.write(
          `data: ${JSON.stringify({ type: 'agent_reply', seq: 2, chatId: 'ops', agentId: 'ann', text })}\n\n`,
        );
      }
      const texts = await Promise.all(tabs.map((tab) => tab.locator(part('body')).allInnerTexts()));
      expect(texts.map(String)).toEqual(['Row 1,plain', 'Row 1,other', 'Row 1,ann', 'Row 1,bob']);
    }).toPass({ timeout: 10_000 });
  });

  test('has a stream of its own where the browser gives no locks', async ({ page }) => {
    await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'locks'));
    await page.goto(`${host.url}/desk`);
    await expectStreams(1);
    post(2);
    await expectRows([page], ['Row 1', 'Row 2']);
  });

  test('has a stream of its own in a sandboxed frame, which is refused locks', async ({ page }) => {
    await page.goto(`${host.url}/blank`);
    await page.evaluate(() => (document.body.innerHTML = '<iframe sandbox="allow-scripts" src="/desk"></iframe>'));
    await expectStreams(1);
    post(2);
    await expectRows(page.mainFrame().childFrames(), ['Row 1', 'Row 2']);
  });
});
