import { html, nothing, type PropertyDeclaration, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { readId } from '../../model/rows/read-row.js';
import type { MessageView } from '../../model/rows/types.js';
import { HiveElement } from '../internal/hive-element.js';
import { Lazy } from '../internal/lazy.js';
import { nextTask } from '../internal/page.js';
import { HiveLoadOlderEvent, HiveQueryEvent, HiveRetryEvent } from '../events.js';
import { EpisodeList } from '../internal/list/episode-list.js';
import { listStyles } from '../internal/list/list.styles.js';
import type { Expand } from '../internal/list/openness.js';
import { renderAnnouncer } from '../internal/row/scene.js';
import { Arrivals } from './arrivals.js';
import { transcriptStyles } from './hive-transcript.styles.js';
import { Keys } from './keys.js';
import { Pace } from './pace.js';
import { renderEmptiness, renderJump, renderOlder, renderTrouble, type State, type Status } from './states.js';
import { renderToolbar, type Menu } from './toolbar.js';

/** To sort this many rows and then draw the first screen would be one long task. */
const MANY_ROWS = 20_000;

/**
 * A desk's history, read-only, with search. Given a height it scrolls itself; given none it flows in the page.
 * It has every part of `<hive-episode>` and `<hive-message>` too.
 * @tag hive-transcript
 * @slot header - Above the toolbar.
 * @slot toolbar - Replaces the toolbar.
 * @slot empty - Replaces the words for a desk with no rows.
 * @slot footer - Below the rows.
 * @fires {HiveToggleEvent} hive-toggle - The reader opened or closed an episode.
 * @fires {HiveLoadOlderEvent} hive-load-older - The reader is near the oldest row, or asked for older ones.
 * @fires {HiveRetryEvent} hive-retry - The reader asked to try a failed load again.
 * @fires {HiveNavigateEvent} hive-navigate - The reader followed a link to a row, an episode or a desk. Cancelable.
 * @fires {HiveQueryEvent} hive-query - The reader changed the search.
 * @fires {HiveReadAsEvent} hive-read-as - The reader chose whom to read as.
 * @fires {HiveErrorEvent} hive-error - Something could not be read or loaded. The rest still shows.
 * @csspart viewport - The box that scrolls, when the transcript has a height.
 * @csspart toolbar - The toolbar.
 * @csspart search - The search field.
 * @csspart matches - The count of matches.
 * @csspart match - A row that the search found.
 * @csspart search-older - The button that searches older pages too.
 * @csspart hint - What the search says of a query that it cannot read.
 * @csspart read-as - The button that picks whom to read as.
 * @csspart expand - The button that opens or closes every episode.
 * @csspart export - The button that exports and prints.
 * @csspart menu - An open menu, or the list of keys.
 * @csspart loose - A run of rows that are in no episode.
 * @csspart older - The button that loads older rows.
 * @csspart jump - The button that goes to new rows.
 * @csspart loading - Shown until the first rows come.
 * @csspart empty - Shown for a desk with no rows, or a search with no match.
 * @csspart status - Shown while reconnecting.
 * @csspart error - Shown after a failure.
 * @csspart retry - The button in it.
 */
export class HiveTranscript extends HiveElement {
  static override styles = [listStyles, transcriptStyles];

  /** The desk's rows, oldest first. Assign a new array to update. */
  @property({ attribute: false }) messages: readonly MessageView[] = [];
  /** `newest-first` puts the newest episode on top; `oldest-first` is a chat timeline, which opens at its end. */
  @property() order: 'newest-first' | 'oldest-first' = 'newest-first';
  /** Which episodes are open until the reader says otherwise. */
  @property() expand: Expand = 'latest';
  /** The ids of the episodes now running. */
  @property({ attribute: false }) liveEpisodes: Iterable<string> = [];
  /** The search. It shows only the episodes that match, opened at their matches. */
  @property() query = '';
  /** How loading is going. */
  @property() status: Status = 'ready';
  /** Why loading failed, in words for the reader. */
  @property({ attribute: 'error-message' }) errorMessage?: string;
  /** There are older pages to ask for. */
  @property({ attribute: 'has-older', type: Boolean }) hasOlder = false;
  /** `on` draws only what is near the screen; `off` draws every row, for tests and snapshots. */
  @property() windowing: 'on' | 'off' = 'on';
  /** Leaves the toolbar out. */
  @property({ attribute: 'hide-toolbar', type: Boolean }) hideToolbar = false;

  readonly #pace = new Pace();
  readonly #list = new EpisodeList(this, { settled: (drew) => this.#settled(drew) });
  readonly #keys = new Keys(this.#list, () => this.renderRoot);
  readonly #arrivals = new Arrivals(this.#list);
  readonly #search = new Lazy(this, async () => new (await import('../internal/tools.js')).Search(this, this.#list));
  readonly #menus = new Lazy(this, async () => new (await import('../internal/tools.js')).Menus(this, this.#list));
  /** The oldest row when older ones were last asked for unprompted, so that each page is asked for once. */
  #askedBefore?: string;
  #shownUnseen = 0;

  /** Opens, scrolls to and marks a row or an episode. Resolves to whether it was found. */
  async reveal(id: string): Promise<boolean> {
    await this.updateComplete;
    const known = readId(id) ?? '';
    if (!this.#list.keyFor(known)) return false;
    if (this.#list.reveal(known)) return true;
    // The search hides it.
    this.setQuery('');
    await this.updateComplete;
    return this.#list.reveal(known);
  }

  /** @internal The query as text, whatever the page assigned. */
  get queryText(): string {
    return typeof this.query === 'string' ? this.query : '';
  }

  /** @internal Changes the search on the reader's behalf. */
  setQuery(query: string): void {
    this.query = query;
    this.dispatchEvent(new HiveQueryEvent(query));
  }

  /** @internal */
  loadOlder(): void {
    this.dispatchEvent(new HiveLoadOlderEvent());
  }

  constructor() {
    super();
    this.#list.scene.reveal = (id) => this.reveal(id);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#arrivals.stop();
  }

  /** @internal */
  override requestUpdate(name?: PropertyKey, old?: unknown, options?: PropertyDeclaration, ...rest: []): void {
    super.requestUpdate(name, old, options, ...rest);
    if (!this.hasUpdated || (name && Object.is(old, this[name as keyof this]))) return;
    if (name === 'messages') this.#pace.rowsCame();
    else this.#pace.hurry();
  }

  protected override scheduleUpdate(): void | Promise<unknown> {
    const opensLong =
      !this.#list.scene.timeline.size && Array.isArray(this.messages) && this.messages.length >= MANY_ROWS;
    const wait = opensLong ? this.#getAhead() : this.#pace.wait();
    return wait ? wait.then(() => super.scheduleUpdate()) : super.scheduleUpdate();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const list = this.#list;
    this.#pace.drawn();
    list.window.hold();
    super.willUpdate(changed);
    list.newestFirst = this.order !== 'oldest-first';
    list.window.liveEdge = list.newestFirst ? 'start' : 'end';
    list.window.windowing = this.windowing !== 'off';
    if (changed.has('order')) list.window.goTo(list.window.liveEdge);
    if (changed.has('messages')) this.#readMessages();
    if (changed.has('expand'))
      list.openness.rule = this.expand === 'all' || this.expand === 'none' ? this.expand : 'latest';
    if (changed.has('liveEpisodes')) list.live = new Set(Array.from(Object(this.liveEpisodes), readId));
    if (changed.has('hasOlder')) list.scene.setHasOlder(Boolean(this.hasOlder));
    if (changed.has('query') && this.queryText.trim()) void this.#search.get();
    this.#search.value?.follow();
  }

  protected override render(): TemplateResult {
    const [list, keys, state] = [this.#list, this.#keys, this.#state()];
    const [older, { unseen }] = [renderOlder(state), this.#arrivals];
    const jump = this.#shownUnseen
      ? renderJump(this.words, unseen, list.newestFirst, () => this.#arrivals.jump())
      : nothing;
    return html`<div class=${this.rootClass('fluid list')} @keydown=${this.#onKey}>
      <slot name="header"></slot>
      <slot name="toolbar">${this.hideToolbar ? nothing : this.#renderToolbar()}</slot>
      ${renderTrouble(state)}${renderEmptiness(state)}${this.#search.value?.renderNoMatch()}${list.newestFirst ? jump : nothing}
      <div part="viewport" class="viewport" role="group" tabindex="-1" aria-label=${this.words.say('transcript')}
        @keydown=${keys} @focusin=${keys} @focusout=${keys} @pointerdown=${keys}>
        ${list.newestFirst ? list.render(nothing, older) : list.render(older)}
      </div>
      ${list.newestFirst ? nothing : jump}
      <slot name="footer"></slot>
      ${this.#menus.value?.render()}${renderAnnouncer(list.scene)}
    </div>`;
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    do {
      if (this.isUpdatePending) this.#pace.hurry();
      await super.getUpdateComplete();
      await Promise.all([this.#search.loading, this.#menus.loading, this.#list.atRest()]);
      await this.#search.value?.running;
    } while (this.isUpdatePending || this.#search.value?.running);
    return true;
  }

  /** Does the dearest parts of a long desk's first draw before it, each in a task of its own. */
  async #getAhead(): Promise<void> {
    this.#list.scene.sortAhead(this.messages);
    await nextTask();
    // A page's first use of Intl is a third of that draw.
    this.words.list([this.words.moment(0), this.words.duration(0)]);
    await nextTask();
  }

  #readMessages(): void {
    const { scene, window, openness, cards } = this.#list;
    const before = scene.timeline;
    const ends = before.size ? [before.idAt(0), before.idAt(before.size - 1)] : [];
    scene.read(this.messages);
    const { timeline } = scene;
    // The first rows, or another desk's.
    if (ends.every((id) => timeline.positionOf(id) === undefined)) window.goTo(window.liveEdge!);
    const isOnScreen = (id: string): boolean =>
      window.visible.some((key) => cards.boxOf(key)?.parentElement?.dataset.id === id);
    openness.setLatest(timeline.groups.findLast(({ episodeId }) => episodeId !== undefined)?.episodeId, isOnScreen);
    this.#arrivals.note();
  }

  #settled(drew: boolean): void {
    if (drew) this.#keys.rove();
    this.#arrivals.settle();
    if (this.#shownUnseen !== this.#arrivals.unseen) {
      this.#shownUnseen = this.#arrivals.unseen;
      this.requestUpdate();
    }
    const { window, scene, newestFirst, found } = this.#list;
    if (!this.hasOlder || this.#status !== 'ready' || found || !window.isNear(newestFirst ? 'end' : 'start')) return;
    const oldest = scene.timeline.size ? scene.timeline.idAt(0) : '';
    if (oldest !== this.#askedBefore) this.loadOlder();
    this.#askedBefore = oldest;
  }

  /** A framework sets a property that is left out to undefined. */
  get #status(): Status {
    return this.status ?? 'ready';
  }

  #state(): State {
    return {
      words: this.words,
      status: this.#status,
      isEmpty: !this.#list.scene.timeline.size,
      hasOlder: this.hasOlder,
      cause: this.errorMessage,
      retry: () => this.dispatchEvent(new HiveRetryEvent()),
      loadOlder: () => this.loadOlder(),
    };
  }

  #renderToolbar(): TemplateResult {
    const [{ openness }, search] = [this.#list, this.#search.value];
    const allOpen = openness.rule === 'all';
    return renderToolbar({
      words: this.words,
      query: this.queryText,
      readAs: this.reader.kind === 'agent' ? this.reader.id : undefined,
      allOpen,
      menu: this.#menus.value?.open,
      searchControls: search?.renderControls(),
      searchNotes: search?.renderNotes(),
      onSearchEvent: this.#onSearchEvent,
      openMenu: this.#openMenu,
      toggleAll: () => {
        openness.reset(allOpen ? 'none' : 'all');
        this.requestUpdate();
      },
    });
  }

  readonly #openMenu = async (menu: Menu): Promise<void> => (await this.#menus.get())?.toggle(menu);

  readonly #onSearchEvent = (event: Event): void => {
    if (event.type === 'input') this.setQuery((event.target as HTMLInputElement).value);
    if (this.#search.value) this.#search.value.onFieldEvent(event);
    else void this.#search.get().then((search) => search?.onFieldEvent(event));
  };

  /** Keys that work anywhere inside, except where the reader types or in the page's own content. */
  readonly #onKey = (event: KeyboardEvent): void => {
    const target = event.target as Element;
    if (
      event.ctrlKey ||
      event.metaKey ||
      target.getRootNode() !== this.renderRoot ||
      target.matches('input, [popover] *')
    )
      return;
    // Where the page has its own toolbar, ours is there but not shown.
    const field = this.renderRoot.querySelector<HTMLInputElement>('[part=search]');
    if (event.key === '/' && field?.checkVisibility()) field.select();
    else if (event.key === '?') void this.#openMenu('keys');
    else if (event.key === 'a' && field?.checkVisibility()) void this.#openMenu('read-as');
    else return;
    if (event.key === '/') field!.focus();
    event.preventDefault();
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'hive-transcript': HiveTranscript;
  }
}
