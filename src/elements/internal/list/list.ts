// The list of episodes and rows inside <hive-transcript> and <hive-episode>: an outline, drawn by the virtualizer.
import { html, nothing, type TemplateResult } from 'lit';
import { handle } from '../actions.js';
import type { Switch } from '../choices.js';
import type { HiveElement } from '../hive-element.js';
import { Lazy } from '../lazy.js';
import type { Presenter } from '../presenter.js';
import { ancestorsIn } from '../sub-agents.js';
import type { Anchor } from '../virtualizer/anchor.js';
import type { Boxes } from '../virtualizer/frame.js';
import { Virtualizer } from '../virtualizer/virtualizer.js';
import { Cards } from './cards.js';
import { headerKey, Outline, rowKey } from './outline.js';
import { selectedRange } from './selection.js';
import { controlOf, focusOf, TabStop } from './tab-stop.js';

/** How far beyond the screen lines are drawn, in pixels. */
const OVERSCAN = 400;
/** With no more lines than this, all are drawn, so that the browser's own find works. */
const FEW_LINES = 60;
/** What must be on screen of a row that is shown: the words found in it, or the part of it that is meant. */
const SOUGHT = '.marked mark, .referral .marked';

const COPY_EVENTS = ['selectionchange', 'copy'];

const START: Anchor = { at: 'start' };
const NEWEST: Anchor = { at: 'newest' };

export interface ListOptions {
  windowing(): boolean;
  /** The list is one tab stop, for an element that has keys to move through it. */
  hasOneTabStop?: boolean;
  /** Called after every scroll and draw. */
  settled?(): void;
}

/** What there is once the element has drawn. */
interface Mounted extends Boxes {
  cards: Cards;
  virtualizer: Virtualizer;
  tabStop?: TabStop;
}

export class List {
  readonly #host: HiveElement;
  readonly #presenter: Presenter;
  readonly #options: ListOptions;
  readonly #preview: Lazy<{ show(cite: HTMLElement): void }>;
  readonly #copying: Lazy<typeof import('./copying.js')>;
  #outline?: Outline;
  #mounted?: Mounted;
  /** Where it listens for a copy. By the time that it hears of a move, its own may be another. */
  #document?: Document;

  constructor(host: HiveElement, presenter: Presenter, options: ListOptions) {
    this.#host = host;
    this.#presenter = presenter;
    this.#options = options;
    this.#preview = new Lazy(
      host,
      async () => new (await import('../menus/preview.js')).Preview(host, () => presenter.view),
    );
    this.#copying = new Lazy(host, () => import('./copying.js'));
    host.addController(this);
  }

  /** The lines of the last update. */
  get outline(): Outline {
    const { view } = this.#presenter;
    return this.#outline?.view === view ? this.#outline : (this.#outline = new Outline(view));
  }

  /** The keys of the lines on screen. */
  get visible(): string[] {
    return this.#mounted?.virtualizer.visible ?? [];
  }

  get hasFocus(): boolean {
    return Boolean(this.#mounted?.viewport.matches(':focus-within'));
  }

  hostUpdated(): void {
    this.#mounted ??= this.#mount();
    if (this.#host.isConnected) {
      this.#mounted.virtualizer.connect();
      this.#document = this.#host.ownerDocument;
      for (const type of COPY_EVENTS) this.#document.addEventListener(type, this.#onCopy);
    }
    this.#layOut();
  }

  hostDisconnected(): void {
    this.#mounted?.virtualizer.disconnect();
    for (const type of COPY_EVENTS) this.#document?.removeEventListener(type, this.#onCopy);
  }

  /** Goes inside an element of class `viewport`. */
  render(before: unknown = nothing, after: unknown = nothing): TemplateResult {
    return html`<div class="extent"><div class="lines">
      ${before}<div class="above"></div>
      <div class="content" @pointerover=${this.#onPoint} @focusin=${this.#onPoint}></div>
      <div class="below"></div>${after}
    </div></div>`;
  }

  /** Notes where the reader has scrolled to. Call it before the place is used, and before anything changes. */
  look(): void {
    this.#mounted?.virtualizer.look();
  }

  /** Keeps a line where it is on screen through the next update, even at the live edge. Without a key, the one being read. */
  hold(key?: string): void {
    const place = this.#mounted?.virtualizer.placeOf(key);
    if (place) this.#presenter.choose({ type: 'move', place });
  }

  isNear(end: 'start' | 'end'): boolean {
    return Boolean(this.#mounted?.virtualizer.isNear(end));
  }

  keyOf(node: EventTarget | null): string | undefined {
    return this.#mounted?.cards.keyOf(node);
  }

  boxOf(key: string): HTMLElement | undefined {
    return this.#mounted?.cards.boxOf(key);
  }

  /** The key of a loaded row or episode, whether or not it has a line now. */
  keyFor(id: string): string | undefined {
    const { timeline } = this.#presenter;
    return timeline.positionOf(id) === undefined ? timeline.episodeGroup(id) && headerKey(id) : rowKey(id);
  }

  /** Has the next update open, scroll to and mark a loaded row or episode. */
  mark(id: string, { atTop = false, opens: mayOpen = true } = {}): void {
    const { timeline } = this.#presenter;
    const position = timeline.positionOf(id);
    const episodeId = position === undefined ? id : timeline.groupAt(position).episodeId;
    const opens: [Switch, string][] = episodeId === undefined ? [] : [['open', episodeId]];
    if (position !== undefined)
      opens.push(['in-full', id], ...ancestorsIn(timeline, id).map((each): [Switch, string] => ['sub-agent', each]));
    const place: Anchor = { at: 'show', key: this.keyFor(id)!, atTop, inner: SOUGHT };
    this.#presenter.choose({ type: 'mark', id, opens: mayOpen ? opens : [], place });
  }

  /** Shows a line now, and puts the focus on it. */
  moveTo(key: string, atTop = false): void {
    this.#presenter.choose({ type: 'move', place: { at: 'show', key, atTop } });
    this.#layOut();
    this.focus(key);
  }

  /** Focuses a drawn line or, without a key, what last had the focus. Failing that, the viewport, which keys can scroll. */
  focus(key?: string): void {
    if (!this.#mounted) return;
    const { cards, viewport } = this.#mounted;
    const last = this.#presenter.choices.focus;
    const control = key ? cards.stopOf(this.outline.find(key)) : last && controlOf(cards, last);
    (control ?? viewport).focus({ preventScroll: true });
  }

  /** Goes from a control outside the rows to the one that is marked, else to where the focus last was on screen. */
  enter(): void {
    const { marked, focus } = this.#presenter.choices;
    const key = this.#presenter.view.found && marked !== undefined && this.outline.find(this.keyFor(marked) ?? '');
    if (key) this.moveTo(key);
    else this.focus(focus && this.visible.includes(focus.key) ? undefined : this.visible[0]);
  }

  selectAll(): void {
    const { content } = this.#mounted!;
    content.ownerDocument
      .getSelection()!
      .setBaseAndExtent(content.previousElementSibling!, 0, content.nextElementSibling!, 0);
  }

  /** Resolves when the preview and the maps in use have loaded and drawn. */
  async atRest(): Promise<void> {
    await Promise.all([this.#preview.loading, this.#copying.loading, this.#presenter.loading]);
    const maps = this.#mounted?.content.querySelectorAll('hive-episode-map') ?? [];
    await Promise.all(Array.from(maps, (map) => map.updateComplete));
  }

  #mount(): Mounted {
    const [viewport, extent, list, above, content, below] = [
      'viewport',
      'extent',
      'lines',
      'above',
      'content',
      'below',
    ].map((name) => this.#host.renderRoot.querySelector<HTMLElement>(`.${name}`)!);
    const boxes = { viewport, extent, list, above, content, below };
    const [presenter, cards] = [this.#presenter, new Cards(content)];
    const virtualizer = new Virtualizer(boxes, {
      place: () => presenter.choices.place ?? (this.#opensAtStart ? START : NEWEST),
      moved: (place) => presenter.choose({ type: 'move', place }),
      draw: (keys) => this.#draw(keys),
      settled: () => {
        this.#placeTabStop();
        this.#options.settled?.();
      },
    });
    // What the reader presses stays under the pointer, however its line changes.
    handle(content, { switch: (_, control) => this.hold(cards.keyOf(control)) });
    content.addEventListener('focusin', ({ target }) => {
      const focus = focusOf(cards, target as HTMLElement);
      if (focus) presenter.choose({ type: 'focus', focus });
      this.#placeTabStop();
    });
    const tabStop = this.#options.hasOneTabStop ? new TabStop(viewport, cards, () => this.#placeTabStop()) : undefined;
    return { ...boxes, cards, virtualizer, tabStop };
  }

  get #opensAtStart(): boolean {
    const { newestFirst, follows } = this.#presenter.view;
    return newestFirst || !follows;
  }

  #layOut(): void {
    const { outline } = this;
    const { isPrinting, newestFirst } = outline.view;
    const drawsAll = isPrinting || outline.count <= FEW_LINES || !this.#options.windowing();
    const overscan = drawsAll ? Infinity : OVERSCAN;
    this.#mounted!.virtualizer.update(outline, { overscan, sticksToStart: Boolean(newestFirst), isBlind: isPrinting });
  }

  /** Lines that hold the focus or an end of the selection stay drawn, however far away they are. */
  #draw(run: readonly string[]): HTMLElement[] {
    const { cards, tabStop } = this.#mounted!;
    const [outline, root] = [this.outline, this.#host.shadowRoot!];
    const focused = this.hasFocus ? cards.keys.find((key) => cards.boxOf(key)!.matches(':focus-within')) : undefined;
    const { startContainer, endContainer } = selectedRange(root) ?? {};
    const inUse = [focused, cards.keyOf(startContainer), cards.keyOf(endContainer)];
    const far = inUse.filter((key) => key && outline.find(key) === key && !run.includes(key)) as string[];
    const keys = far.length
      ? [...new Set([...run, ...far])].sort((a, b) => outline.rankOf(a) - outline.rankOf(b))
      : run;
    const changed = cards.draw(outline, keys);
    tabStop?.drew(changed);
    this.#presenter.content.sweep();
    if (focused && !this.hasFocus) this.focus(focused);
    return run.map((key) => cards.boxOf(key)!);
  }

  /** The stop is the line that last had the focus while it is drawn, else the first on screen. */
  #placeTabStop(): void {
    const { tabStop, virtualizer } = this.#mounted!;
    tabStop?.putOn([this.#presenter.choices.focus?.key, ...this.visible], virtualizer.width);
  }

  /** A copy cannot wait for what fills it in, so that loads with the first selection. */
  readonly #onCopy = ({ type }: Event): void => {
    if (type === 'copy') this.#copying.value?.fillSelection(this.#mounted!.list, this.#mounted!.cards, this.outline);
    else void this.#copying.get();
  };

  readonly #onPoint = async ({ target }: Event): Promise<void> => {
    const cite = (target as Element).closest<HTMLElement>('.cite');
    if (cite) (await this.#preview.get())?.show(cite);
  };
}
