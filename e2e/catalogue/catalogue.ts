// The built Storybook, as the suites see it: its index, and a page that stays open and goes from story to story.
import { test as base, expect, type BrowserContext, type Locator, type Page } from '@playwright/test';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { NOW, PINNED, SIZE } from './pinned.js';

const SITE = join(import.meta.dirname, '../../storybook-static');
/** Under a sub-path, and answered from disk: any other request fails, as it would offline. */
export const ADDRESS = 'http://localhost/some/path/';

interface Entry {
  id: string;
  type: 'story' | 'docs';
  title: string;
  tags: string[];
}

const entries: Entry[] = Object.values(JSON.parse(readFileSync(join(SITE, 'index.json'), 'utf8')).entries);
export const stories = entries.filter(({ type }) => type === 'story');
export const docsPages = entries.filter(({ type }) => type === 'docs');

/** Gives the list that each failed request and uncaught error is added to. */
export async function serveCatalogue(context: BrowserContext): Promise<string[]> {
  const faults: string[] = [];
  context.on('weberror', (error) => faults.push(String(error.error())));
  await context.route('**', (route) => {
    const url = route.request().url().split('?')[0];
    const path = join(SITE, url.slice(ADDRESS.length) || 'index.html');
    if (url.startsWith(ADDRESS) && existsSync(path)) return route.fulfill({ path });
    faults.push(`Asked for ${url}`);
    return route.abort();
  });
  return faults;
}

export interface View {
  direction?: 'ltr' | 'rtl';
  width?: number;
  forcedColors?: 'active' | 'none';
}

interface Channel {
  emit(name: string, data: object): void;
  on(name: string, listener: (data: never) => void): void;
  off(name: string, listener: (data: never) => void): void;
}

declare global {
  interface Window {
    __STORYBOOK_ADDONS_CHANNEL__: Channel;
    __STORYBOOK_PREVIEW__: { currentRender: { story: { id: string; parameters: { hover?: string } } } };
  }
}

/** Runs in the page. Gives the story's parameters once it has rendered and played. */
async function renderStory({ id, direction }: { id: string; direction: string }): Promise<{ hover?: string }> {
  const { __STORYBOOK_ADDONS_CHANNEL__: channel, __STORYBOOK_PREVIEW__: preview } = window;
  const finish = (name: string, data: object): Promise<void> =>
    new Promise((resolve, reject) => {
      const listener = ({ status }: { status: string }): void => {
        channel.off('storyFinished', listener);
        if (status === 'success') resolve();
        else reject(new Error(`The story ${id} failed to render or play.`));
      };
      channel.on('storyFinished', listener);
      channel.emit(name, data);
    });
  if (preview.currentRender.story.id !== id) await finish('setCurrentStory', { storyId: id, viewMode: 'story' });
  else await finish('forceRemount', { storyId: id });
  if (document.body.dataset.direction !== direction) {
    document.body.dataset.direction = direction;
    await finish('updateGlobals', { globals: { direction } });
    await finish('forceRemount', { storyId: id });
  }
  return { hover: preview.currentRender.story.parameters.hover };
}

/** Runs in the page. */
export async function comeToRest(): Promise<void> {
  for (let pass = 0; pass < 2; pass++) {
    await Promise.all(
      Array.from(document.querySelectorAll('*'), (each) => 'updateComplete' in each && each.updateComplete),
    );
    await new Promise(requestAnimationFrame);
  }
}

export class Catalogue {
  readonly stage: Locator;

  constructor(
    readonly page: Page,
    readonly faults: string[],
  ) {
    this.stage = page.locator('.stage');
  }

  /** The stage follows the browser's scheme, so one rendering of a story serves for both. */
  async open(): Promise<void> {
    await this.page.clock.setFixedTime(NOW);
    await this.page.goto(
      `${ADDRESS}iframe.html?id=elements-move-badge--default&globals=scheme:system;a11y.manual:!true`,
    );
    await this.stage.waitFor();
    await this.page.evaluate(async () => {
      document.body.dataset.direction = 'ltr';
      await Promise.all(Array.from(document.fonts, (font) => font.load()));
    });
  }

  /** Shows a story afresh, in the light scheme. */
  async show(id: string, { direction = 'ltr', width = SIZE.width, forcedColors = 'none' }: View = {}): Promise<void> {
    const { page } = this;
    await page.emulateMedia({ colorScheme: 'light', forcedColors });
    if (page.viewportSize()!.width !== width) await page.setViewportSize({ ...SIZE, width });
    await page.mouse.move(0, 0);
    const { hover } = await page.evaluate(renderStory, { id, direction });
    await page.evaluate(comeToRest);
    // An element whose module the bundler dropped would pass as an empty picture.
    await expect(this.stage.locator(':not(:defined)')).toHaveCount(0);
    if (hover) await page.locator(hover).hover();
  }

  /** What a screenshot of the whole stage needs. */
  async frame() {
    const clip = await this.page.evaluate(() => {
      const { width, height } = document.querySelector('.stage')!.getBoundingClientRect();
      return { x: 0, y: 0, width, height: Math.ceil(height) };
    });
    return { clip, fullPage: clip.height > SIZE.height };
  }
}

export const test = base.extend<{ catalogue: Catalogue }, { openCatalogue: Catalogue }>({
  openCatalogue: [
    async ({ browser }, use) => {
      const context = await browser.newContext(PINNED);
      const faults = await serveCatalogue(context);
      const catalogue = new Catalogue(await context.newPage(), faults);
      await catalogue.open();
      await use(catalogue);
      await context.close();
    },
    { scope: 'worker' },
  ],
  async catalogue({ openCatalogue }, use) {
    await use(openCatalogue);
    expect(openCatalogue.faults.splice(0)).toEqual([]);
  },
});
