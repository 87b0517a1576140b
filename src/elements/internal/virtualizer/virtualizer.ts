// Draws only the lines of a list that are near the screen, and keeps an anchor's line still. It knows nothing of what
// the lines are. Every change takes the same way: draw round the anchor until the screen is covered, then scroll to it.
import { ancestorsOf, windowOf } from '../page.js';
import { anchorAt, lineOf, lineRead, linesOn, NEAR, readAnchor, showsNewest, targetOf, type Anchor } from './anchor.js';
import { Frame, type Boxes } from './frame.js';
import { allKeysOf, type Items } from './items.js';
import { cover, runRound, strideOf, type Layout } from './layout.js';
import { heightToReach, screenOf, scrollerOf, scrollTo, type Screen } from './scroller.js';

/** Whoever uses a virtualizer owns the lines' elements, and the reader's place. */
export interface Owner {
  /** Where the reader is, or wants to be. */
  place(): Anchor;
  /** The reader is now here. */
  moved(place: Anchor): void;
  /** Makes the content hold these lines in this order, and gives their elements. It may hold others round them. */
  draw(keys: readonly string[]): HTMLElement[];
  /** Called after every scroll and draw. */
  settled?(): void;
}

export interface Options {
  /** How far beyond the screen to draw, in pixels. Infinity draws every line. */
  overscan: number;
  /** A reader at the top stays there as lines come above. */
  sticksToStart: boolean;
  /** Draws without a look at the screen, as for the printer. */
  isBlind?: boolean;
}

type Cause = 'update' | 'scroll' | 'resize';

/** The last look at the screen. */
interface Shown {
  scroller: Element;
  screen: Screen;
  layout: Layout;
  /** The owner's place at the time. Any other is a request that is still to be met. */
  place: Anchor;
}

export class Virtualizer {
  readonly #owner: Owner;
  readonly #frame: Frame;
  #items?: Items;
  #options!: Options;
  /** Undefined while the list is hidden or out of the page, where sizes and scroll offsets mean nothing. */
  #shown?: Shown;
  #watching?: AbortController;
  #nextFrame = 0;

  constructor(boxes: Boxes, owner: Owner) {
    this.#owner = owner;
    this.#frame = new Frame(boxes, (keys) => owner.draw(keys));
  }

  connect(): void {
    if (this.#watching) return;
    const { viewport, list } = this.#frame.boxes;
    const { signal } = (this.#watching = new AbortController());
    const page = windowOf(viewport);
    // Scroll events neither bubble nor leave a shadow root.
    for (const box of [viewport, ...ancestorsOf(viewport), page]) {
      box.addEventListener('scroll', () => this.#onScroll(), { passive: true, signal });
    }
    page.addEventListener('resize', () => this.#onResize(), { signal });
    const sizes = new page.ResizeObserver(() => this.#onResize());
    for (const box of [viewport, list]) sizes.observe(box);
    signal.onabort = () => {
      sizes.disconnect();
      page.cancelAnimationFrame(this.#nextFrame);
    };
  }

  disconnect(): void {
    this.#watching?.abort();
    this.#watching = this.#shown = undefined;
  }

  /** Draws the lines as they now are, at the owner's place. */
  update(items: Items, options: Options): void {
    [this.#items, this.#options] = [items, options];
    this.#layOut('update');
  }

  /** Tells the owner of a scroll whose event has not come yet. Call it before anything changes. Gives whether there was one. */
  look(): boolean {
    const shown = this.#shown;
    if (!shown || shown.place !== this.#owner.place() || this.#hasReflowed(shown)) return false;
    const screen = screenOf(shown.scroller, this.#frame.boxes.list);
    if (Math.abs(screen.top - shown.screen.top) < 0.5) return false;
    // A screen that has just shrunk is judged as it was, so that a reader at the end stays there.
    const judged = { ...screen, height: Math.max(screen.height, shown.screen.height) };
    const place = readAnchor(shown.layout, judged, this.#options.sticksToStart);
    this.#shown = { ...shown, screen: { ...shown.screen, top: screen.top }, place };
    this.#owner.moved(place);
    return true;
  }

  /** The keys of the lines on screen. */
  get visible(): string[] {
    return this.#shown ? linesOn(this.#shown.layout, this.#shown.screen).map(({ key }) => key) : [];
  }

  /** The list's width when it was last measured. */
  get width(): number {
    return this.#shown?.layout.width ?? 0;
  }

  /** Whether an end of the list is on screen, or within half a screen of it. */
  isNear(end: 'start' | 'end'): boolean {
    if (!this.#shown) return false;
    const { layout, screen } = this.#shown;
    return Math.abs((end === 'start' ? 0 : layout.height) - screen.top - screen.height / 2) <= screen.height;
  }

  /** The place that leaves a line where it is on screen, whatever grows. Without a key, the line being read. */
  placeOf(key?: string): Anchor | undefined {
    this.look();
    if (!this.#shown) return undefined;
    const { layout, screen } = this.#shown;
    const line = key ? lineOf(layout, key) : lineRead(layout, screen);
    return line && anchorAt(line, layout, screen);
  }

  get #isVisible(): boolean {
    return Boolean(this.#watching) && !this.#options.isBlind && this.#frame.boxes.viewport.offsetWidth > 0;
  }

  /** After a reflow the scroll offset is no longer the reader's doing, and only the last place says where they were. */
  #hasReflowed({ layout, scroller }: Shown): boolean {
    const { list, viewport } = this.#frame.boxes;
    return list.offsetWidth !== layout.width || scrollerOf(viewport) !== scroller;
  }

  #onScroll(): void {
    if (!this.look()) return;
    const { layout, screen } = this.#shown!;
    const isStretched = this.#frame.boxes.extent.style.minHeight !== '';
    if (layout.lines.length && (isStretched || cover(layout, screen, this.#options.overscan, true)))
      this.#layOut('scroll');
    else this.#owner.settled?.();
  }

  #onResize(): void {
    if (!this.#items || !this.#isVisible) return void (this.#shown = undefined);
    const [shown, { list }] = [this.#shown, this.#frame.boxes];
    const isAsMeasured =
      shown &&
      Math.abs(list.offsetHeight - shown.layout.height) < 1 &&
      screenOf(shown.scroller, list).height === shown.screen.height &&
      !this.#hasReflowed(shown);
    if (isAsMeasured) return;
    this.look();
    // To change a size from here would raise "ResizeObserver loop" on the page. So scroll now, and draw in the next frame.
    this.#scrollToPlace(this.#items);
    const page = windowOf(list);
    page.cancelAnimationFrame(this.#nextFrame);
    this.#nextFrame = page.requestAnimationFrame(() => {
      this.look();
      this.#layOut('resize');
    });
  }

  #scrollToPlace(items: Items): void {
    const [place, { list }] = [this.#owner.place(), this.#frame.boxes];
    const { scroller, layout, screen } = this.#measure(items);
    const anchor = this.#anchorFor(place, layout, screen);
    const target = items.count ? targetOf(anchor, items) : undefined;
    // A list that the page has scrolled past leaves the page's place to what is on screen.
    if (target && lineOf(layout, target.key) && anchor.at !== 'end')
      scrollTo(scroller, list, target.topIn(layout, screen));
    this.#shown = { scroller, layout, screen: screenOf(scroller, list), place };
    if (anchor.at === 'end') this.#report(readAnchor(layout, this.#shown.screen, this.#options.sticksToStart));
  }

  #measure(items: Items): Omit<Shown, 'place'> {
    const { viewport, list } = this.#frame.boxes;
    const scroller = scrollerOf(viewport);
    return { scroller, layout: this.#frame.measure(items), screen: screenOf(scroller, list) };
  }

  /** Where to be for a place, given what is drawn round it: the newest line, if that is followed and has grown out of sight. */
  #anchorFor(place: Anchor, layout: Layout, screen: Screen): Anchor {
    const { items } = layout;
    // A list further down a page must not drag the page to its end.
    if (place.at === 'newest' && screen.top + screen.height < 0) return { at: 'start' };
    if (!('follows' in place && place.follows && items.newest)) return place;
    const target = targetOf(place, items);
    if (!lineOf(layout, target.key) || items.rankOf(items.newest) < items.rankOf(target.key)) return place;
    return showsNewest(layout, { ...screen, top: target.topIn(layout, screen) }) ? place : { at: 'newest' };
  }

  #layOut(cause: Cause): void {
    const [items, frame, place] = [this.#items!, this.#frame, this.#owner.place()];
    if (!this.#isVisible || !items.count) return this.#drawUnseen(items, place);
    const passed = this.#passedPlace(place);
    // A list that shrank for a moment would have the browser scroll it back.
    frame.setLeastHeight(frame.boxes.extent.offsetHeight);
    let drawn = this.#drawRound(passed ?? place, items);
    const anchor = passed ?? (drawn && cause !== 'scroll' ? this.#anchorFor(place, drawn.layout, drawn.screen) : place);
    if (anchor !== (passed ?? place)) drawn = this.#drawRound(anchor, items);
    if (!drawn) return;

    const isFound = anchor.at !== 'line' || items.find(anchor.key) === anchor.key;
    const holds = anchor.at === 'line' && isFound && cause !== 'resize';
    if (passed) frame.setLeastHeight(0);
    else this.#settleAt(drawn, cause === 'scroll', holds);
    const { layout, screen } = (this.#shown = { ...this.#measure(items), place });
    const read = readAnchor(layout, screen, this.#options.sticksToStart);
    // Reading the place anew at each width would let it drift. One that is now out of reach is given up, or the next
    // update would jump to it.
    const isReached = Math.abs(targetOf(anchor, items).topIn(layout, screen) - screen.top) < NEAR;
    const staysTrue = anchor.at === 'newest' || (anchor.at === 'line' && cause === 'resize' && isFound && isReached);
    if (isFound || !items.isArriving) this.#report(staysTrue ? anchor : read);
    this.#owner.settled?.();
  }

  /** A list that the page has scrolled past is at its end, and must not drag the page back unless a line is asked for. */
  #passedPlace(place: Anchor): Anchor | undefined {
    if (place.at === 'line' || place.at === 'show') return undefined;
    const { viewport, list } = this.#frame.boxes;
    const { top, height } = screenOf(scrollerOf(viewport), list);
    return top > list.offsetHeight ? { at: 'end', gap: top + height - list.offsetHeight } : undefined;
  }

  /** Draws until the screen at an anchor is covered, and gives where its top must be. */
  #drawRound(anchor: Anchor, items: Items): (Omit<Shown, 'place'> & { top: number }) | undefined {
    const target = targetOf(anchor, items, this.#shown);
    let keys = runRound(target.key, items, this.#frame.keys);
    for (let pass = 0; ; pass++) {
      this.#frame.draw(items, keys);
      // The page's own code runs in a draw, and may take the list away.
      if (!this.#watching) return undefined;
      const measured = this.#measure(items);
      const top = target.topIn(measured.layout, measured.screen);
      // Only the first pass may drop lines, so every later one adds some, and the loop ends.
      const more = cover(measured.layout, { ...measured.screen, top }, this.#options.overscan, pass === 0);
      if (!more) return { ...measured, top };
      keys = more.includes(target.key) ? more : runRound(target.key, items, []);
    }
  }

  /**
   * Brings `top` to the top of the screen. To scroll would fight the reader's wheel or finger, so the room above takes up
   * a small difference, for as long as it stays a fair guess. A line that `holds` stays put even if that needs room below.
   */
  #settleAt(
    { scroller, layout, screen, top }: Omit<Shown, 'place'> & { top: number },
    isScrolling: boolean,
    holds: boolean,
  ): void {
    const frame = this.#frame;
    const [fair, below] = frame.fairRooms(layout.items);
    const [shift, stride] = [screen.top - top, strideOf(screen)];
    const eased = layout.above + shift;
    const isFair = eased > Math.max(fair / 2, stride) && eased < fair * 2 && (isScrolling || Math.abs(shift) < stride);
    const above = isFair ? eased : fair;
    const [finalTop, height] = [top, layout.height + below - layout.below].map((at) => at + above - layout.above);
    const needed = holds && !below ? heightToReach(scroller, frame.boxes.extent, screen, finalTop) : 0;
    frame.setRooms(above, below);
    frame.setLeastHeight(needed > height + 1 ? needed : 0);
    scrollTo(scrollerOf(frame.boxes.viewport), frame.boxes.list, finalTop);
  }

  /** With no screen to cover, a few lines are brought up to date, or all of them if all are wanted. */
  #drawUnseen(items: Items, place: Anchor): void {
    const frame = this.#frame;
    const keys = items.count ? runRound(targetOf(place, items).key, items, frame.keys) : [];
    frame.draw(items, this.#options.overscan === Infinity ? allKeysOf(items) : keys);
    frame.setLeastHeight(0);
    this.#shown = this.#isVisible ? { ...this.#measure(items), place } : undefined;
    this.#owner.settled?.();
  }

  #report(place: Anchor): void {
    this.#shown = { ...this.#shown!, place };
    this.#owner.moved(place);
  }
}
