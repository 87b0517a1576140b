import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { readId } from '../../model/rows/read-row.js';
import type { MessageView } from '../../model/rows/types.js';
import { HiveQueryEvent, HiveReadAsEvent, HiveRetryEvent } from '../events.js';
import { handle } from '../internal/actions.js';
import { changed as afterChange, isChoices, isSearch, type Expand } from '../internal/choices.js';
import { HiveElement } from '../internal/hive-element.js';
import { commandOf } from '../internal/keys.js';
import { Lazy } from '../internal/lazy.js';
import { List } from '../internal/list/list.js';
import { listStyles } from '../internal/list/list.styles.js';
import { MenuBoxes } from '../internal/menus/menu-boxes.js';
import { Presenter } from '../internal/presenter.js';
import type { Found } from '../internal/view.js';
import { Arrivals } from './arrivals.js';
import { transcriptStyles } from './hive-transcript.styles.js';
import { followLatest } from './latest.js';
import { OlderPages } from './older-pages.js';
import { onRowKey } from './row-keys.js';
import { renderBanner, renderBlank, renderJump, renderOlder, type State, type Status } from './states.js';
import { renderToolbar } from './toolbar.js';

/** What `saveView` gives: plain data that survives JSON. Its fields are not public. */
export type SavedView = object;

/** All of `<hive-transcript>` and `<hive-desk>` but where the rows come from. */
export abstract class TranscriptElement extends HiveElement {
  static override styles = [listStyles, transcriptStyles];

  abstract readonly messages: readonly MessageView[];
  abstract readonly liveEpisodes: Iterable<string>;
  abstract readonly status: Status;
  abstract readonly errorMessage?: string;
  abstract readonly hasOlder: boolean;

  readonly #presenter = new Presenter(this, (id) => this.reveal(id));
  readonly #list: List = new List(this, this.#presenter, {
    hasOneTabStop: true,
    windowing: () => this.windowing !== 'off',
    settled: () => [this.#arrivals, this.#olderPages].forEach((each) => each.settled()),
  });
  readonly #arrivals = new Arrivals(this, this.#presenter, this.#list);
  readonly #olderPages = new OlderPages(this, this.#presenter, this.#list);
  readonly #menus = new MenuBoxes(this);
  readonly #searchField = new Lazy(this, async () => {
    const { SearchField } = await import('../internal/search/search-field.js');
    return new SearchField(this, () => this.#presenter.view);
  });

  /** `newest-first` puts the newest episode on top; `oldest-first` is a chat timeline, which opens at its end. */
  @property() order: 'newest-first' | 'oldest-first' = 'newest-first';
  /** Which episodes are open until the reader says otherwise. */
  @property() expand: Expand = 'latest';
  /** `on` draws only what is near the screen; `off` draws every row, for tests and snapshots. */
  @property() windowing: 'on' | 'off' = 'on';
  /** Leaves the toolbar out. */
  @property({ attribute: 'hide-toolbar', type: Boolean }) hideToolbar = false;

  /** The search. It shows only the episodes that match, opened at their matches. */
  @property() get query(): string {
    return this.#presenter.choices.query;
  }

  set query(query: string) {
    this.#list.look();
    this.#presenter.choose({ type: 'query', query: typeof query === 'string' ? query : '' });
  }

  /** Opens, scrolls to and marks a row or an episode. Resolves to whether it was found. */
  reveal(id: string): Promise<boolean> {
    return this.#show(readId(id) ?? '', this.#list.hasFocus);
  }

  /** The reader's place, search and open episodes, for `restoreView`. */
  saveView(): SavedView {
    this.#list.look();
    const { choices, view } = this.#presenter;
    const id = view.expand === 'latest' ? view.latestEpisodeId : undefined;
    return structuredClone(id === undefined ? choices : afterChange(choices, { type: 'keep-open', id }));
  }

  /** Goes back to a saved view, and asks for older pages if its place is on one. The rows may come later. */
  restoreView(view: SavedView): void {
    if (!isChoices(view)) return this.report(new TypeError('restoreView takes what saveView gave.'));
    this.#presenter.choose({ type: 'restore', choices: structuredClone(view) });
    this.#olderPages.loadFor('place');
  }

  /** Puts the focus in the rows, where it last was, without scrolling. */
  override focus(): void {
    this.#list.focus();
  }

  /** @internal Changes the search on the reader's behalf. */
  setQuery(query: string): void {
    this.query = query;
    this.dispatchEvent(new HiveQueryEvent(query));
  }

  protected override willUpdate(changed: PropertyValues): void {
    const [presenter, list] = [this.#presenter, this.#list];
    list.look();
    super.willUpdate(changed);
    // In another order the live edge is at the other end.
    const { place } = presenter.choices;
    if (this.hasUpdated && changed.has('order') && (place?.at !== 'line' || place.follows))
      presenter.choose({ type: 'move' });
    if (this.hasUpdated && changed.has('expand')) presenter.choose({ type: 'expand-as-page' });
    if (presenter.read(this.messages) === 'afresh') this.#arrivals.reset();
    else followLatest(presenter, list);
    const found = this.#search();
    this.#olderPages.follow(Boolean(this.hasOlder), this.#status, Boolean(found));
    const awaitsMatches = isSearch(this.query) && (this.#searchField.value?.search.busy ?? true);
    presenter.present({
      found,
      follows: true,
      newestFirst: this.#isNewestFirst,
      hasOlder: Boolean(this.hasOlder),
      expand: this.expand === 'all' || this.expand === 'none' ? this.expand : 'latest',
      live: new Set(Array.from(Object(this.liveEpisodes), readId)),
      isArriving: awaitsMatches || this.#olderPages.purpose === 'place',
    });
  }

  protected override render(): TemplateResult {
    const [{ view }, list, state] = [this.#presenter, this.#list, this.#state];
    const older = renderOlder(state);
    const jump = renderJump(this.words, this.#arrivals.unseen, this.#isNewestFirst);
    return html`<div class=${this.rootClass('fluid list')} @keydown=${this.#onKey}>
      <slot name="header"></slot>
      <slot name="toolbar">${this.hideToolbar ? nothing : this.#renderToolbar()}</slot>
      ${renderBlank(state)}${this.#searchField.value?.renderNoMatch()}
      <div class="over top">${this.#isNewestFirst ? jump : nothing}</div>
      <div part="viewport" class="viewport" role="group" tabindex="-1" aria-label=${this.words.say('transcript')} @keydown=${(press: KeyboardEvent) => onRowKey(list, press)}>
        ${this.#isNewestFirst ? list.render(nothing, older) : list.render(older)}
      </div>
      <div class="over bottom">${this.#isNewestFirst ? nothing : jump}${renderBanner(state)}</div>
      <slot name="footer"></slot>
      ${this.#menus.render(view)}${this.#presenter.announcer.render()}
    </div>`;
  }

  protected override firstUpdated(): void {
    const [presenter, list, olderPages] = [this.#presenter, this.#list, this.#olderPages];
    handle(this.renderRoot, {
      query: ({ query }) => this.setQuery(query),
      'expand-all': ({ expand }) => {
        list.hold();
        presenter.choose({ type: 'expand-all', expand });
      },
      outline: ({ on }) => {
        list.hold();
        presenter.choose({ type: 'outline', on });
      },
      'show-match': ({ id }) => list.mark(id, { opens: !presenter.view.found?.listsEpisodes }),
      'show-new-rows': () => this.#show(this.#arrivals.firstUnseen ?? '', true, true),
      'focus-rows': () => list.enter(),
      'load-older': () => olderPages.ask(),
      'search-older': () => olderPages.loadFor(olderPages.purpose === 'search' ? undefined : 'search'),
      retry: () => this.dispatchEvent(new HiveRetryEvent()),
      'with-asides': ({ withAsides }) => this.pick('withAsides', withAsides),
      'read-as': ({ readAs }) => {
        this.pick('readAs', readAs);
        this.dispatchEvent(new HiveReadAsEvent(readAs));
      },
    });
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    do {
      await super.getUpdateComplete();
      await Promise.all([this.#searchField.loading, this.#menus.loading, this.#list.atRest()]);
      await this.#searchField.value?.search.running;
    } while (this.isUpdatePending || this.#searchField.value?.search.running);
    return true;
  }

  get #isNewestFirst(): boolean {
    return this.order !== 'oldest-first';
  }

  /** A framework sets a property that is left out to undefined. */
  get #status(): Status {
    return this.status ?? 'ready';
  }

  get #state(): State {
    const { words, hasOlder, errorMessage: cause } = this;
    return { words, hasOlder, cause, status: this.#status, isEmpty: !this.#presenter.timeline.size };
  }

  /** Gives what the search has found. A new search for rows goes to its newest match. */
  #search(): Found | undefined {
    const { timeline, choices } = this.#presenter;
    if (isSearch(choices.query)) void this.#searchField.get();
    const results = this.#searchField.value?.resultsFor(choices.query, timeline);
    const first = results?.positions.at(-1)?.at(this.#isNewestFirst ? 0 : -1);
    if (first !== undefined && !results!.listsEpisodes && choices.marked === undefined)
      this.#list.mark(timeline.idAt(first));
    return results;
  }

  async #show(id: string, takesFocus: boolean, atTop = false): Promise<boolean> {
    await this.updateComplete;
    const list = this.#list;
    const key = list.keyFor(id);
    if (!key) return false;
    // The search hides it.
    if (!list.outline.find(key)) this.setQuery('');
    list.mark(id, { atTop });
    await this.updateComplete;
    if (takesFocus) list.focus(key);
    return true;
  }

  #renderToolbar(): TemplateResult {
    const field = this.#searchField.value;
    return renderToolbar(this.#presenter.view, {
      menu: this.#menus.open,
      searchControls: field?.renderControls(),
      searchNotes: field?.renderNotes(this.#olderPages.purpose === 'search'),
      onSearchEvent: this.#onSearchEvent,
    });
  }

  readonly #onSearchEvent = (event: Event): void => {
    if (event.type === 'input') this.setQuery((event.target as HTMLInputElement).value);
    if (this.#searchField.value) this.#searchField.value.onFieldEvent(event);
    else void this.#searchField.get().then((field) => field?.onFieldEvent(event));
  };

  /** Keys that work anywhere inside, except where the reader types or in the page's own content. */
  readonly #onKey = (event: KeyboardEvent): void => {
    const target = event.target as Element;
    if (target.getRootNode() !== this.renderRoot || target.matches('input, [popover] *')) return;
    const command = commandOf(event, 'transcript');
    // Where the page has its own toolbar, ours is there but not shown.
    const field = this.renderRoot.querySelector<HTMLInputElement>('[part=search]');
    if (!command || (command !== 'help' && !field?.checkVisibility())) return;
    event.preventDefault();
    if (command !== 'search') return this.#menus.toggle(command === 'help' ? 'keys' : 'read-as');
    field!.select();
    field!.focus();
  };
}
