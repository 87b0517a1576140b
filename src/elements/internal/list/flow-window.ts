// Draws only the lines of a long list that are near the screen. It knows nothing of what they are.
import { ancestorsOf, isPrinting } from '../page.js';
import { Flow, type Lines } from './flow.js';
import {
  clamp,
  endOf,
  linesPassed,
  rangeFor,
  spotOf,
  topFor,
  type Placed,
  type Range,
  type Reach,
  type Spot,
} from './geometry.js';
import { scrollBy, scrollerOf, viewOf, type View } from '../virtualizer/scroller.js';

/** The browser's work is per frame, so scrolling leaves the DOM alone until little is left, then changes it once. */
const GOING_UP: Reach = { up: 300, down: 0, most: 2600 };
const GOING_DOWN: Reach = { up: 0, down: 300, most: 2600 };
/** A wheel or a finger scrolls before the page hears of it, so the way is drawn when a pointer comes near. */
const READY: Reach = { up: 300, down: 300, most: 500 };
const RESTING: Reach = { up: 0, down: 0, most: 30 };
/** A place this many lines from those drawn is reached by drawing on; any further, by starting afresh. */
const NEARBY = 20;
const LINES_WHILE_HIDDEN = 5;
/** A list this short is drawn whole, so that the browser's own find covers it. */
const SHORT = 60;

export class FlowWindow {
  /** The end where new lines come. A reader who is there stays there. */
  liveEdge?: 'start' | 'end';
  /** Off, every line is drawn. */
  windowing = true;

  readonly #lines: Lines;
  readonly #flow: Flow;
  #viewport!: HTMLElement;
  #scroller?: Element;
  #view: View = { top: 0, height: 0 };
  /** Where to be after the next refresh. It waits here while the list is hidden or detached. */
  #next?: Spot;
  /** Room is kept under the last line, so that closing it does not pull it down the screen. */
  #padded = false;
  #watching?: AbortController;
  #frame = 0;

  constructor(lines: Lines) {
    this.#lines = lines;
    this.#flow = new Flow(lines);
  }

  connect(viewport: HTMLElement, content: HTMLElement): void {
    if (this.#watching) return;
    [this.#viewport, this.#flow.content] = [viewport, content];
    const { signal } = (this.#watching = new AbortController());
    // Scroll events neither bubble nor leave a shadow root.
    for (const box of [viewport, ...ancestorsOf(viewport), window]) {
      box.addEventListener('scroll', () => this.#onScroll(), { passive: true, signal });
    }
    viewport.addEventListener('pointerenter', () => this.#getReady(), { signal });
    addEventListener('resize', () => this.#onResize(), { signal });
    const sizes = new ResizeObserver(
      (entries) => entries.every((entry) => this.#isMeasured(entry)) || this.#onResize(),
    );
    sizes.observe(viewport);
    sizes.observe(content);
    signal.onabort = () => sizes.disconnect();
  }

  disconnect(): void {
    this.#park();
    this.#watching?.abort();
    this.#watching = undefined;
    cancelAnimationFrame(this.#frame);
  }

  /** Notes where the reader is. Call it before the lines, or anything above them, change. */
  hold(): void {
    if (this.#scroller && this.#isShown()) this.#next ??= spotOf(this.#flow, this.#look(), this.liveEdge);
  }

  /** Draws the lines as they now are, and keeps the reader's place. */
  refresh(): void {
    if (this.#isShown()) return this.#place(this.#next ?? { at: 'start' }, RESTING);
    // Size 0 is not a measurement: bring a few lines up to date, and wait to be shown.
    this.#park();
    const { count } = this.#lines;
    const start = this.#isWindowed ? clamp(this.#flow.start, 0, count - LINES_WHILE_HIDDEN) : 0;
    this.#lines.draw(start, this.#isWindowed ? Math.min(count, start + LINES_WHILE_HIDDEN) : count);
  }

  /** Draws every line without a look at the screen, for the printer. The next refresh goes back to the reader's place. */
  drawAll(): void {
    this.#park();
    this.#flow.setRoom(0, 0);
    this.#lines.draw(0, this.#lines.count);
  }

  /** Makes the next refresh go to an end. */
  goTo(end: 'start' | 'end'): void {
    this.#next = end === 'end' ? { at: end, gap: 0 } : { at: end };
  }

  /** Makes the next refresh leave a drawn line where it is on screen. */
  keep(key: string): void {
    const at = this.#flow.placed.findIndex((line) => line.key === key);
    if (at < 0 || !this.#scroller) return;
    this.#next = {
      at: 'line',
      key,
      index: this.#flow.start + at,
      offset: this.#flow.placed[at].top - this.#look().top,
    };
    this.#padded = true;
  }

  /** Scrolls no further than it takes to show a drawn line whole, and brings any other near the top, or `atTop`. */
  show(key: string, atTop = false): void {
    const find = (): Placed | undefined => this.#flow.placed.find((line) => line.key === key);
    const line = this.#scroller && find();
    const { top, height } = line ? this.#look() : this.#view;
    const offset = line ? clamp(line.top - top, 0, height - (line.bottom - line.top)) : height / 5;
    this.#next = { at: 'line', key, index: this.#lines.indexOf(key), offset: atTop ? 0 : offset };
    this.refresh();
    // Its height was not known until it was drawn.
    if (!line && this.#scroller && find()) this.show(key, atTop);
  }

  /** The keys of the lines on screen. */
  get visible(): string[] {
    const { top, height } = this.#view;
    const shown = this.#flow.placed.filter(
      (line) => line.bottom > Math.max(top, line.top) + 1 && line.top < top + height,
    );
    return this.#scroller ? shown.map(({ key }) => key) : [];
  }

  get width(): number {
    return this.#flow.width;
  }

  /** Whether an end of the list is on screen, or within half a screen of it. */
  isNear(end: 'start' | 'end'): boolean {
    const { above, height, below } = this.#flow;
    const distance = (end === 'start' ? -above : height + below) - this.#view.top - this.#view.height / 2;
    return Boolean(this.#scroller) && Math.abs(distance) <= this.#view.height;
  }

  get #isWindowed(): boolean {
    return this.windowing && this.#lines.count > SHORT;
  }

  #isShown(): boolean {
    return Boolean(this.#watching) && this.#viewport.offsetWidth > 0;
  }

  /** A screen that has just changed its height is judged as it was, so that a reader at the end stays there. */
  #look(): View {
    return (this.#view = { top: viewOf(this.#scroller!, this.#flow.content).top, height: this.#view.height });
  }

  /** A hidden or moved box forgets how far it was scrolled. */
  #park(): void {
    if (this.#scroller) this.#next ??= spotOf(this.#flow, this.#view, this.liveEdge);
    this.#scroller = undefined;
  }

  #getReady(): void {
    if (!this.#scroller || this.#next || !this.#isWindowed || !rangeFor(this.#flow, this.#look(), READY)) return;
    this.#place(spotOf(this.#flow, this.#view, this.liveEdge), READY);
  }

  #onScroll(): void {
    if (!this.#scroller || this.#next) return;
    const was = this.#view.top;
    const view = this.#look();
    if (Math.abs(view.top - was) < 1) return;
    this.#padded = false;
    const reach = view.top < was ? GOING_UP : GOING_DOWN;
    const range = this.#isWindowed && rangeFor(this.#flow, view, reach);
    const spot = range && spotOf(this.#flow, view, this.liveEdge);
    if (!spot) this.#lines.settled(false);
    else if (spot.at === 'line' && spot.key) this.#place(spot, reach, range);
    else this.#place(spot, RESTING);
  }

  #isMeasured({ target, contentRect: { width, height } }: ResizeObserverEntry): boolean {
    const layout = this.#flow;
    const same = Math.abs(width - layout.width) < 1 && Math.abs(height - layout.height) < 1;
    return same && target === this.#flow.content && Boolean(this.#scroller) && !this.#next;
  }

  #onResize(): void {
    if (!this.#isShown()) return this.#park();
    const [scroller, content, { width, height }] = [this.#scroller, this.#flow.content, this.#flow];
    if (scroller && !this.#next) {
      const same = content.offsetWidth === width && Math.abs(content.offsetHeight - height) < 1;
      if (same && viewOf(scroller, content).height === this.#view.height) return;
      const spot = spotOf(this.#flow, this.#look(), this.liveEdge);
      this.#flow.measure();
      if (spot.at === 'line' ? spot.key : spot.at === 'end' && endOf(this.#flow) === this.#flow.count) {
        this.#scrollTo(topFor(spot, this.#flow, viewOf(scroller, content)));
      }
      this.#view = viewOf(scroller, content);
    }
    // To change a size from here would raise "ResizeObserver loop" on the page, so drawing waits for a frame.
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => {
      this.hold();
      if (!isPrinting()) this.refresh();
    });
  }

  #place(wanted: Spot, reach: Reach, known?: Range): void {
    this.#next = undefined;
    let spot = this.#resolve(wanted);
    let range: Range | undefined = known ?? this.#rangeRound(spot);
    let top = 0;
    const opening = !this.#flow.placed.length;
    for (let pass = 0; range; pass++) {
      const index = this.#indexOf(spot);
      this.#flow.draw(Math.min(range[0], index), Math.min(Math.max(range[1], index + 1), this.#lines.count));
      // The page's own code runs in a draw, and may take the list away.
      if (!this.#watching) return void (this.#next = spot);
      this.#lookAgain(!known);
      // A list further down a page must not drag the page to its end.
      if (opening && !pass && this.#isBelowThePage())
        [spot, range] = [{ at: 'start' }, this.#rangeRound({ at: 'start' })];
      else {
        top = topFor(spot, this.#flow, this.#view);
        const next: Range | undefined = this.#isWindowed
          ? rangeFor(this.#flow, { ...this.#view, top }, reach)
          : undefined;
        range = next && pass < 100 && String(next) !== String(range) ? next : undefined;
      }
    }
    this.#settleAt(top, spot.at === 'end');
    this.#lines.settled(true);
  }

  #isBelowThePage(): boolean {
    return this.#scroller !== this.#viewport && this.#view.top + this.#view.height < -this.#flow.above;
  }

  /** Finds a spot again among lines that may have changed. */
  #resolve(spot: Spot): Spot {
    const lines = this.#lines;
    if (spot.at !== 'line') return spot;
    if (!lines.count) return { at: 'start' };
    const found = spot.key ? lines.indexOf(spot.key) : -1;
    const index = found < 0 ? clamp(spot.index, 0, lines.count - 1) : found;
    return { ...spot, index, offset: lines.keyAt(index) === spot.key ? spot.offset : Math.max(0, spot.offset) };
  }

  #indexOf(spot: Spot): number {
    return spot.at === 'line' ? spot.index : spot.at === 'end' ? Math.max(0, this.#lines.count - 1) : 0;
  }

  /** The lines drawn now, wherever they have moved to, if a spot is near them; else a screenful at the spot. */
  #rangeRound(spot: Spot): Range {
    const { count } = this.#lines;
    if (!this.#isWindowed) return [0, count];
    const { placed } = this.#flow;
    const index = this.#indexOf(spot);
    const at = Math.max(
      0,
      placed.findIndex(({ key }) => spot.at === 'line' && key === spot.key),
    );
    const found = placed.length ? this.#lines.indexOf(placed[at].key) : -1;
    const [start, end] = [found - at, found - at + placed.length];
    const passed = spot.at === 'end' ? linesPassed(this.#flow, this.#view) : 0;
    if (found >= 0 && index >= start - NEARBY && index < end + NEARBY) return [Math.max(0, start + passed), end];
    return this.#flow.screenful(index, this.#viewport.offsetWidth, innerHeight);
  }

  #lookAgain(anew: boolean): void {
    if (anew) this.#flow.guessLineHeight();
    if (anew) this.#scroller = scrollerOf(this.#viewport);
    this.#view = viewOf(this.#scroller!, this.#flow.content);
  }

  /**
   * Brings `top` to the top of the screen. Scrolling would fight the reader's wheel or finger, so the room above
   * takes up the difference, for as long as it stays a fair guess at the lines that it stands for. At
   * the end there is nothing to fight, and a scroll is cheaper than a second layout.
   */
  #settleAt(top: number, atEnd: boolean): void {
    const { count, start, above, height } = this.#flow;
    const [fair, adjusted] = [this.#flow.roomFor(start), atEnd ? above : above + this.#view.top - top];
    const room = adjusted > fair / 2 && adjusted < fair * 2 ? adjusted : fair;
    const below = this.#flow.roomFor(count - endOf(this.#flow));
    this.#flow.setRoom(room, below);
    this.#scrollTo(top);
    if (!this.#padded || below || top - this.#view.top < 1) return;
    this.#flow.setRoom(room, top + this.#view.height - height);
    this.#scrollTo(top);
  }

  #scrollTo(top: number): void {
    const [scroller, content] = [this.#scroller!, this.#flow.content];
    this.#view = viewOf(scroller, content);
    if (Math.abs(top - this.#view.top) < 0.5) return;
    scrollBy(scroller, content, top - this.#view.top);
    this.#view = viewOf(scroller, content);
  }
}
