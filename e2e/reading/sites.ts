// The two places where a desk is read: a page that embeds <hive-transcript>, and the console on a file.
import { once } from 'node:events';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { serve, type Served } from '../../src/cli/serve.js';
import type { MessageView } from '../../src/model/index.js';
import type { Desk } from './desk.js';
import type { Tab } from './tabs.js';

const PAGE_ROWS = 200;

/** With a height of its own, flowing in the page, and flowing in a box that scrolls. */
const LAYOUTS = {
  height: '<hive-transcript style="height: 100vh"></hive-transcript>',
  page: '<h1 style="height: 60px">Above</h1><hive-transcript></hive-transcript><p style="height: 60px">Below</p>',
  pane: '<div class="pane" style="height: 90vh; overflow: auto"><hive-transcript></hive-transcript></div>',
};
export type Layout = keyof typeof LAYOUTS;

export class EmbeddingPage {
  /** How many of the desk's oldest rows the page has yet to hand over. */
  #older = 0;
  readonly #server = createServer(({ url }, response) => {
    const page = `<!doctype html><html lang="en"><script type="module" src="/hive.js"></script><body style="margin: 0">`;
    if (url === '/hive.js') {
      response.setHeader('content-type', 'text/javascript').end(readFileSync('dist/cdn/hive-elements.js'));
    } else response.setHeader('content-type', 'text/html').end(page + LAYOUTS[this.layout]);
  });

  constructor(
    readonly tab: Tab,
    readonly desk: Desk,
    readonly layout: Layout,
  ) {}

  async open(properties: object, isPaged: boolean): Promise<void> {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    await this.tab.goto(`http://127.0.0.1:${(this.#server.address() as AddressInfo).port}/`);
    this.#older = isPaged ? Math.max(0, this.desk.rows.length - PAGE_ROWS) : 0;
    await this.set({ ...properties, messages: this.desk.rows.slice(this.#older), hasOlder: this.#older > 0 });
  }

  set(properties: object): Promise<void> {
    return this.tab.run((given) => void Object.assign(document.querySelector('hive-transcript'), given), properties);
  }

  /** Adds or replaces rows. The others stay the same objects. */
  async put(rows: MessageView[]): Promise<void> {
    await this.tab.run(
      ({ rows, hasOlder }) => {
        const element = document.querySelector('hive-transcript');
        const byId = new Map([...element.messages, ...rows].map((row) => [row.id, row]));
        Object.assign(element, { messages: [...byId.values()].sort((a, b) => +a.id - +b.id), hasOlder });
      },
      { rows, hasOlder: this.#older > 0 },
    );
  }

  loadOlder(): Promise<void> {
    const end = this.#older;
    this.#older = Math.max(0, end - PAGE_ROWS);
    return this.put(this.desk.rows.slice(this.#older, end));
  }

  /** Hides the element or takes it out of the page, for long enough to be drawn so. */
  hideAndShow(how: 'hidden' | 'removed'): Promise<void> {
    return this.tab.run(async (how) => {
      const element = document.querySelector('hive-transcript');
      const standIn = new Comment();
      if (how === 'hidden') element.hidden = true;
      else element.replaceWith(standIn);
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      element.hidden = false;
      standIn.replaceWith(element);
    }, how);
  }

  async close(): Promise<void> {
    this.#server.close().closeAllConnections();
  }
}

export const jsonLines = (values: unknown[]): string => values.map((value) => `${JSON.stringify(value)}\n`).join('');

export class ConsolePage {
  /** Which episodes each tab opens by itself. */
  static readonly EXPAND = { 'oldest-first': 'all', 'newest-first': 'latest' } as const;

  #served?: Served;
  #port = 0;

  constructor(
    readonly tab: Tab,
    readonly desk: Desk,
    readonly file: string,
  ) {}

  async open(): Promise<void> {
    writeFileSync(this.file, jsonLines(this.desk.rows));
    await this.start();
    const { url, transcriptUrl } = this.#served;
    await this.tab.goto(this.desk.order === 'newest-first' ? transcriptUrl : `${url}/#/chat/file`);
  }

  /** Starts the server, on its old port if it had one. */
  async start(): Promise<void> {
    this.#served = await serve({ file: this.file, port: this.#port, consoleFolder: 'dist/console' });
    this.#port = Number(new URL(this.#served.url).port);
  }

  /** Writes rows at the file's end, where one with an old id replaces that row. */
  async put(rows: MessageView[]): Promise<void> {
    appendFileSync(this.file, jsonLines(rows));
    if (this.#served) await this.received(rows.at(-1));
  }

  /** Resolves once the page has a row, which may be far off screen. */
  received({ id, text }: MessageView): Promise<void> {
    return this.tab.run(
      async ({ id, text }) => {
        const has = () =>
          document.querySelector('hive-desk').feed.messages.some((row) => row.id === id && row.text === text);
        for (let frame = 0; !has(); frame++) {
          if (frame > 1200) throw new Error(`Row ${id} never reached the page.`);
          await new Promise(requestAnimationFrame);
        }
      },
      { id, text },
    );
  }

  async close(): Promise<void> {
    await this.#served?.close();
    this.#served = undefined;
  }
}
