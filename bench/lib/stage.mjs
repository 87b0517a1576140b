// A browser, and a loopback server for the pages that it is timed on.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { chromium } from 'playwright-core';
import { chromiumArgs, chromiumPath } from '../../scripts/browser.mjs';
import { cpu } from './figures.mjs';

const PAGE = `<!doctype html><html lang="en"><meta charset="utf-8"><body style="margin:0;font:14px/1.5 sans-serif">
  <div id="app" style="height:100vh"></div><script type="module">${readFileSync(new URL('page.js', import.meta.url))}</script>`;

/** One fresh page with a subject's bundle and its rows fetched, and nothing run. */
class Tab {
  problems = [];

  constructor(page, cdp, limit) {
    Object.assign(this, { page, cdp, limit });
    page.on('pageerror', ({ message }) => this.problems.push(`page error: ${message}`));
  }

  /** Calls a function of the page, such as `bench.open`. */
  async call(name, ...args) {
    const expression = `${name}(...${JSON.stringify(args)})`;
    const timeout = AbortSignal.timeout(this.limit * 1000);
    const { result, exceptionDetails } = await Promise.race([
      this.cdp.send('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true }),
      once(timeout, 'abort').then(() => ({ exceptionDetails: { text: `over ${this.limit} s` } })),
    ]);
    if (!exceptionDetails) return result.value;
    throw new Error(`${name}: ${exceptionDetails.exception?.description ?? exceptionDetails.text}`);
  }

  async metrics() {
    const { metrics } = await this.cdp.send('Performance.getMetrics');
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  }

  /** The main thread's time for one call, in ms. */
  async timed(...call) {
    const before = await this.metrics();
    await this.call(...call);
    return cpu(before, await this.metrics());
  }

  async collected() {
    await this.cdp.send('HeapProfiler.collectGarbage');
    return this.metrics();
  }

  /** The main thread's trace events while `work` runs. */
  async trace(work, categories = ['disabled-by-default-devtools.timeline']) {
    const browser = this.page.context().browser();
    await browser.startTracing(this.page, { categories: [...categories, 'blink.user_timing'] });
    await this.call('performance.mark', 'bench');
    await work();
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const { pid, tid, ts } = traceEvents.find(({ name }) => name === 'bench');
    return traceEvents.filter((event) => event.pid === pid && event.tid === tid && event.ts >= ts && event.tdur);
  }

  close() {
    return this.page.context().close();
  }
}

/** `limit` is the seconds allowed for one call. */
export async function openStage(limit) {
  const files = new Map([['/', PAGE]]);
  const server = createServer(({ url }, response) => {
    const headers = {
      'content-type': url === '/' ? 'text/html' : 'text/plain; charset=utf-8',
      'content-security-policy': "default-src 'self' 'unsafe-inline' data: blob:",
    };
    response.writeHead(files.has(url) ? 200 : 404, headers).end(files.get(url));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const browser = await chromium.launch({ executablePath: chromiumPath(), args: chromiumArgs });
  return {
    version: browser.version(),
    setData: (data) => files.set('/data', Buffer.from(JSON.stringify(data))),
    async open({ code }) {
      files.set('/subject', code);
      const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
      const page = await context.newPage();
      const tab = new Tab(page, await context.newCDPSession(page), limit);
      await page.goto(`http://127.0.0.1:${server.address().port}/`);
      await tab.cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
      await tab.call('bench.prepare', '/data', '/subject');
      return tab;
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
