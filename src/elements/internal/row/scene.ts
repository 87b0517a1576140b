import { html, type TemplateResult } from 'lit';
import type { Episode } from '../../../model/timeline/episode.js';
import { isPartial } from '../../../model/i18n/labels.js';
import { Timeline } from '../../../model/timeline/timeline.js';
import type { MessageView, Place } from '../../../model/rows/types.js';
import type { Wording } from '../../../model/i18n/wording.js';
import type { HiveElement } from '../hive-element.js';
import { isPrinting } from '../page.js';
import type { Settings } from '../settings.js';
import { HiveNavigateEvent } from '../../events.js';
import { PageContent } from './page-content.js';

/** What a reader can switch on for one row or episode. */
export type Switch = 'source' | 'steps' | 'whole' | 'map' | 'why';

/** The part of a search that drawing needs. */
export interface Finder {
  matches(row: MessageView): boolean;
  /** Wraps the words searched for in `<mark>`. */
  mark(content: DocumentFragment): DocumentFragment;
}

const COPIED_MILLIS = 1500;

/** All that a row or an episode's header is drawn from, besides itself. The three elements each hold one. */
export class Scene {
  timeline = new Timeline();
  /** Rises whenever what is already drawn may be out of date. */
  version = 0;
  hasOlder = false;
  finder?: Finder;
  /** The id of the row or episode that was last revealed. */
  marked?: string;
  /** What was just copied, and whether that worked. */
  copied?: { what: string; done: boolean };
  /** What the live region says. */
  announcement = '';
  /** Shows a row or episode that a link leads to. */
  reveal?: (id: string) => unknown;

  readonly host: HiveElement;
  readonly content: PageContent;
  /** Kept here, not in the DOM, so that the reader's choices outlive the rows' recycling. */
  readonly #switches = new Map<string, boolean>();
  #ahead?: { rows: unknown; timeline: Timeline };
  #settings?: Settings;
  #noticed = new Set<string>();
  #copiedTimer?: ReturnType<typeof setTimeout>;

  constructor(host: HiveElement) {
    this.host = host;
    this.content = new PageContent(host);
    host.addController(this);
  }

  get words(): Wording {
    return this.host.words;
  }

  hostConnected(): void {
    this.redraw();
  }

  hostUpdate(): void {
    if (this.#settings !== this.host.settings) this.version++;
    // What was said to one reader may be private to the next.
    if (this.#settings?.readAs !== this.host.settings.readAs) this.announcement = '';
    this.#settings = this.host.settings;
  }

  hostUpdated(): void {
    this.content.sweep();
  }

  hostDisconnected(): void {
    this.content.clear();
    clearTimeout(this.#copiedTimer);
    this.copied = undefined;
  }

  redraw(): void {
    this.version++;
    this.host.requestUpdate();
  }

  /** Sorts the rows that `read` is about to be given. */
  sortAhead(rows: readonly unknown[]): void {
    this.#ahead = { rows, timeline: new Timeline(rows) };
  }

  /** Takes whatever the page assigned as rows, and reports each that cannot be read, once. */
  read(rows: unknown, episodeId?: string): void {
    if (!Array.isArray(rows) && rows !== undefined && rows !== null) {
      this.host.report(new TypeError('messages must be an array of rows.'));
    }
    const timeline =
      this.#ahead && this.#ahead.rows === rows
        ? this.#ahead.timeline
        : this.timeline.with(Array.isArray(rows) ? rows : [], episodeId);
    this.#ahead = undefined;
    const was = this.timeline;
    const isKept = (_: unknown, at: number): boolean =>
      at < timeline.size && timeline.sourceAt(at) === was.sourceAt(at);
    if (!Array.from({ length: was.size }).every(isKept)) this.version++;
    this.timeline = timeline;
    const faults = new Set(timeline.notices.map((notice) => this.words.say('unreadable', notice.unreadable)));
    for (const fault of faults) if (!this.#noticed.has(fault)) this.host.report(fault);
    this.#noticed = faults;
  }

  setHasOlder(hasOlder: boolean): void {
    this.hasOlder = hasOlder;
    this.version++;
  }

  /** A loaded row, as the viewer may see it. */
  row(id: string): MessageView | undefined {
    const position = this.timeline.positionOf(id);
    return position === undefined ? undefined : this.timeline.rowAt(position, this.host.viewer);
  }

  /** Whether an episode's first turns are on pages that are not loaded. */
  isPartial(episode: Episode): boolean {
    return isPartial(episode, this.hasOlder);
  }

  /** The names for a row that was revealed or that the search found. On paper, they would tell what a stub holds. */
  marksOf(row: MessageView): string {
    return isPrinting() ? '' : (this.marked === row.id ? ' marked' : '') + (this.finder?.matches(row) ? ' match' : '');
  }

  /** From 1; undefined for a row that is no turn, and in an episode that is not whole. */
  turnNumber(row: MessageView, episode?: Episode): number | undefined {
    return episode && !this.isPartial(episode) ? episode.turnNumbers.get(row.id) : undefined;
  }

  /** A hook gets the caller's own object, or the stub. */
  pageSlot(hook: 'renderActions' | 'renderBody', row: MessageView): unknown {
    if (!this.host.settings[hook]) return undefined;
    const own = this.timeline.messageAt(this.timeline.positionOf(row.id)!, this.host.viewer);
    return this.content.slot(hook, row.id, own);
  }

  isOn(what: Switch, id: string, byDefault = false): boolean {
    return this.#switches.get(`${what} ${id}`) ?? byDefault;
  }

  turn(what: Switch, id: string, on = !this.isOn(what, id)): void {
    this.#switches.set(`${what} ${id}`, on);
    this.redraw();
  }

  href(place: Place): string | undefined {
    const { hrefFor } = this.host.settings;
    try {
      const href = typeof hrefFor === 'function' ? hrefFor(place) : undefined;
      return href && typeof href === 'string' ? href : undefined;
    } catch (error) {
      this.host.report(error);
      return undefined;
    }
  }

  /** Lets the page take over; otherwise shows a place that is here, and leaves any other to the link's address. */
  navigate(place: Place, click: Event): void {
    if (click instanceof MouseEvent && (click.ctrlKey || click.metaKey || click.shiftKey)) return;
    const here = place.row ?? place.episode;
    const proceed = this.host.dispatchEvent(new HiveNavigateEvent(place));
    if (!proceed || (here && this.reveal)) click.preventDefault();
    if (proceed && here) this.reveal?.(here);
  }

  announce(text: string): void {
    // A region is silent about a repeat, unless it differs by something.
    this.announcement = text === this.announcement ? `${text}\u00a0` : text;
    this.host.requestUpdate();
  }

  /** `what` names the control, which shows the result for a moment. */
  async copy(what: string, text: () => string | Promise<string>): Promise<void> {
    try {
      await navigator.clipboard.writeText(await text());
      this.copied = { what, done: true };
    } catch (error) {
      this.copied = { what, done: false };
      this.host.report(error);
    }
    this.announce(this.words.say(this.copied.done ? 'copied' : 'copyFailed'));
    this.redraw();
    clearTimeout(this.#copiedTimer);
    this.#copiedTimer = setTimeout(() => {
      this.copied = undefined;
      this.redraw();
    }, COPIED_MILLIS);
  }
}

export const renderAnnouncer = (scene: Scene): TemplateResult =>
  html`<div class="unseen" aria-live="polite" aria-atomic="true">${scene.announcement}</div>`;
