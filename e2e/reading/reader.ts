// A reader, who does one thing at a time and checks the screen after each.
import assert from 'node:assert/strict';
import { SOUGHT, type Arrival, type Desk } from './desk.js';
import {
  assertFaithful,
  assertSamePlace,
  assertScrolled,
  assertStill,
  assertTidy,
  beingRead,
  linesOf,
  newestLine,
  shows,
  showsEnd,
} from './rules.js';
import { describeScreen, screenAtRest, type Screen } from './screen.js';
import { ConsolePage, EmbeddingPage } from './sites.js';
import type { Size, Tab } from './tabs.js';

/** Input and the network act a little later, so a wrong screen gets this many looks in which to come right. */
const MOST_LOOKS = 30;
const KEY_WAYS = { PageDown: 1, PageUp: -1, End: 1, Home: -1, j: 1, k: -1 };
export type Key = keyof typeof KEY_WAYS;
export const KEYS = Object.keys(KEY_WAYS) as Key[];

type Rule = (after: Screen, before: Screen) => unknown;
const still: Rule = (after, before) => assertStill(before, after);

export class Reader<Site extends EmbeddingPage | ConsolePage = EmbeddingPage | ConsolePage> {
  /** The screen after the last step. Anything that moves later is charged to the next. */
  screen: Screen;
  readonly tab: Tab;
  readonly desk: Desk;

  constructor(readonly site: Site) {
    ({ tab: this.tab, desk: this.desk } = site);
  }

  /** Looks until the screen is a true part of the desk, and meets a rule. */
  see(rule?: Rule): Promise<void> {
    return this.#lookFor((after, before) => {
      assertFaithful(this.desk, after);
      assert.ok(!(after.oldest > before?.oldest), 'Rows that were loaded have gone.');
      rule?.(after, before);
    });
  }

  arrive(): Promise<void> {
    return this.see((screen) =>
      assert.ok(showsEnd(this.desk, screen, this.#liveWay), 'It opened away from its live edge.'),
    );
  }

  /** Turns the wheel by a share of the screen. */
  async wheel(share: number): Promise<void> {
    const pixels = Math.round(share * this.#height) || Math.sign(share);
    await this.tab.wheel(this.screen.middle, pixels);
    await this.see((after, before) => assertScrolled(this.desk, before, after, pixels));
  }

  /** Reads on, screen by screen. Each overlaps the last and is a run of the desk's lines, so every row is met once. */
  async read(way: number, screens: number): Promise<void> {
    while (screens--) {
      if (!showsEnd(this.desk, this.screen, way)) await this.wheel(way * 0.8);
      else if (way === this.#liveWay || this.screen.oldest === 1) return;
      else await this.#turnToOlderPage(way);
    }
  }

  /** Spins the wheel, far past what is drawn. */
  async spin(pixels: number, times: number): Promise<void> {
    const way = Math.sign(pixels);
    while (times--) {
      await this.tab.wheel(this.screen.middle, pixels);
      await this.see((after, before) => {
        const all = linesOf(this.desk, after);
        const [from, to] = [before, after].map(({ lines }) => lines.at(-1));
        const gone = all.indexOf(to.name) - all.indexOf(from.name) || from.top - to.top;
        assert.ok(
          gone * way > 0 || after.oldest < before.oldest || showsEnd(this.desk, after, way),
          'It did not scroll that way.',
        );
      });
    }
  }

  /** Clicks in a row, to give it the focus, and presses a key. */
  async press(key: Key): Promise<void> {
    const { lines, top, bottom, middle } = this.screen;
    const row = lines.find((line) => !line.isHeader && line.bottom - 8 > top + 60 && line.top + 8 < bottom - 60);
    if (!row) return;
    await this.tab.click({ x: middle.x, y: Math.round(Math.max(row.top + 4, top + 60)) });
    await this.see(still);
    await this.tab.press(key);
    const way = KEY_WAYS[key];
    await this.see((after, before) => {
      if (key.startsWith('Page')) return assertScrolled(this.desk, before, after, way * (this.#height + 200), way * 20);
      // An older page may have come since, and taken the header of an episode that was cut short off the screen.
      const metOlder = after.oldest < before.oldest;
      const all = linesOf(this.desk, after);
      const focused = (metOlder ? after.drawn : after.lines).find(({ hasFocus }) => hasFocus);
      assert.ok(focused, 'The focus is off screen.');
      const wanted = key.length > 1 ? all.at(way < 0 ? 0 : -1) : (all[all.indexOf(row.name) + way] ?? row.name);
      if (!metOlder) assert.equal(focused.name, wanted, `The focus is on ${focused.name}, not ${wanted}.`);
    });
  }

  /** Opens or closes one of the episodes whose buttons are on screen. */
  async toggle(which: number): Promise<void> {
    const headers = this.screen.lines.filter(({ toggle }) => toggle);
    const header = headers.at(which % headers.length);
    if (!header) return;
    this.desk.choose(header.id, !header.isOpen);
    await this.tab.click(header.toggle);
    await this.see((after, before) => assertStill(before, after, [header]));
  }

  async toggleAll(): Promise<void> {
    const { expand } = this.screen.controls;
    if (!expand) return;
    const opens = expand.text.startsWith('Expand');
    this.desk.chooseAll(opens);
    await this.tab.click(expand);
    await this.see((after, before) => {
      const read = beingRead(before);
      const wasFolded = read.some(({ episodeId, top }) => top < before.top && shows(after, `episode ${episodeId}`));
      const hasGone = read.some(({ isHeader, episodeId }) => !isHeader && shows(after, `episode ${episodeId}`));
      if (opens || !(wasFolded || hasGone || showsEnd(this.desk, after, 1))) assertStill(before, after);
    });
  }

  /** Searches, scrolls among the matches and clears the search. Where the field is off screen, the page does it. */
  async searchAndClear(pixels: number): Promise<void> {
    const { site, tab, screen: start } = this;
    const field = start.controls.search;
    if (field) await tab.click(field).then(() => this.#type(...SOUGHT));
    else if (site instanceof EmbeddingPage) await site.set({ query: SOUGHT });
    else return;

    const assertFound = (screen: Screen) => screen.controls.empty || assertTidy(screen);
    await this.#lookFor(assertFound);
    if (this.screen.lines.length) await tab.wheel(this.screen.middle, pixels);
    await this.#lookFor(assertFound);

    if (field) await this.#type(...Array.from(SOUGHT, () => 'Backspace'));
    else await (site as EmbeddingPage).set({ query: '' });
    this.screen = start;
    await this.see(still);
  }

  async resize(size: Size): Promise<void> {
    await this.tab.resize(size);
    await this.see((after, before) => {
      // An end of the desk may pull the rows along, to keep the screen full.
      const isAtEnd = [-1, 1].some((way) => showsEnd(this.desk, after, way));
      const isSeen = before.lines.some(({ name }) => shows(after, name));
      if (!(isAtEnd && isSeen)) assertSamePlace(before, after);
    });
  }

  async append(kind: Arrival, count: number): Promise<void> {
    const rule = this.#ruleForArrivals();
    await this.site.put(this.desk.append(kind, count));
    await this.see(rule);
  }

  /** Lengthens one of the rows in the page, above the screen, on it or below. */
  async grow(which: number, lines: number): Promise<void> {
    const rows = this.screen.drawn.filter(({ isHeader }) => !isHeader);
    if (!rows.length) return;
    const rule = this.#ruleForArrivals();
    await this.site.put([this.desk.grow(rows.at(which % rows.length).id, lines)]);
    await this.see((after, before) => {
      if (
        !beingRead(before).some(({ name, top }) => after.drawn.some((line) => line.name === name && line.top === top))
      )
        rule(after, before);
    });
  }

  /** The console loads its own pages, as the reader nears them. */
  async loadOlder(): Promise<void> {
    if (this.site instanceof EmbeddingPage) await this.site.loadOlder();
    await this.see(still);
  }

  async hideAndShow(this: Reader<EmbeddingPage>, how: 'hidden' | 'removed'): Promise<void> {
    await this.site.hideAndShow(how);
    // Without a height the element does not own the scroll, which the browser resets as the page shrinks.
    await this.see(this.site.layout === 'height' ? still : undefined);
  }

  async visitOtherTab(this: Reader<ConsolePage>, returnBy: 'Back' | 'its link'): Promise<void> {
    const start = this.screen;
    const { otherTab } = start.controls;
    if (!otherTab) return;
    await this.tab.click(otherTab);
    await this.#lookFor((screen) => {
      assert.notEqual(screen.controls.otherTab?.text, otherTab.text, 'The tab did not change.');
      assertTidy(screen);
    });
    const link = this.screen.controls.otherTab;
    await (returnBy === 'its link' && link ? this.tab.click(link) : this.tab.back());
    this.screen = start;
    await this.see(still);
  }

  /** Stops the server, adds rows to its file and starts it again. */
  async restart(this: Reader<ConsolePage>, added: number): Promise<void> {
    const { site, desk } = this;
    const rule = added ? this.#ruleForArrivals() : still;
    await site.close();
    await this.see((after, before) => {
      assert.ok(after.controls.status, 'No banner says that the connection is lost.');
      assertStill(before, after);
    });
    await site.put(desk.append('episode', added));
    await site.start();
    await site.received(desk.rows.at(-1));
    await this.#lookFor(({ controls }) => assert.ok(!controls.status, 'It did not reconnect.'), MOST_LOOKS * 10, false);
    await this.see(rule);
  }

  get #height(): number {
    return this.screen.bottom - this.screen.top;
  }

  get #liveWay(): number {
    return this.desk.order === 'newest-first' ? -1 : 1;
  }

  /** A reader who can see the newest line may be taken along with it. Anywhere else nothing moves. */
  #ruleForArrivals(): Rule {
    const { desk, screen } = this;
    const isAtEdge = showsEnd(desk, screen, this.#liveWay);
    if (!isAtEdge && !shows(screen, newestLine(desk, screen))) return still;
    return (after, before) => {
      const hasFollowed = shows(after, newestLine(desk, after)) || showsEnd(desk, after, this.#liveWay);
      if (!hasFollowed) assertStill(before, after);
    };
  }

  async #turnToOlderPage(way: number): Promise<void> {
    const { oldest } = this.screen;
    await this.wheel(way * 0.1);
    await this.loadOlder();
    await this.see((after) => assert.ok(after.oldest < oldest, 'No older page was loaded.'));
  }

  async #type(...keys: string[]): Promise<void> {
    for (const key of keys) await this.tab.press(key);
  }

  async #lookFor(rule: Rule, mostLooks = MOST_LOOKS, remembers = true): Promise<void> {
    for (let looks = 1; ; looks++) {
      const after = await this.tab.run(screenAtRest);
      try {
        rule(after, this.screen);
        if (remembers) this.screen = after;
        return;
      } catch (error) {
        if (looks < mostLooks) continue;
        const screens = `Before: ${this.screen && describeScreen(this.screen)}\nAfter: ${describeScreen(after)}`;
        throw new Error(`${error.message.split('\n')[0]}\n${screens}`, { cause: error });
      }
    }
  }
}
