// Asks the page for older rows when the reader needs them, and for each page once.
import { HiveLoadOlderEvent } from '../events.js';
import type { HiveElement } from '../internal/hive-element.js';
import type { List } from '../internal/list/list.js';
import { idOfKey } from '../internal/list/outline.js';
import type { Presenter } from '../internal/presenter.js';
import { Store } from '../internal/store.js';
import type { Status } from './states.js';

/** How far ahead of the reader a page is asked for. */
const LINES_AHEAD = 12;

export class OlderPages {
  readonly #host: HiveElement;
  readonly #presenter: Presenter;
  readonly #list: List;
  /** Why pages are loaded one after another: to search them all, or to reach the place of a restored view. */
  readonly #purpose: Store<'search' | 'place' | undefined>;
  #mayAsk = false;
  /** The oldest row when a page was last asked for. */
  #askedBefore?: string;

  constructor(host: HiveElement, presenter: Presenter, list: List) {
    this.#host = host;
    this.#presenter = presenter;
    this.#list = list;
    this.#purpose = new Store<'search' | 'place' | undefined>(host, undefined);
  }

  get purpose(): 'search' | 'place' | undefined {
    return this.#purpose.value;
  }

  ask(): void {
    this.#host.dispatchEvent(new HiveLoadOlderEvent());
  }

  loadFor(purpose?: 'search' | 'place'): void {
    this.#askedBefore = undefined;
    this.#purpose.set(purpose);
  }

  /** Call it in each update. Loading stops when it has failed or served its purpose. */
  follow(hasOlder: boolean, status: Status, isSearching: boolean): void {
    const { timeline, choices } = this.#presenter;
    const { place } = choices;
    const lacksPlace = place && 'key' in place && !this.#list.keyFor(idOfKey(place.key));
    const mayComeYet = status !== 'failed' && (hasOlder || !timeline.size);
    if (!mayComeYet || !(this.purpose === 'search' ? isSearching : lacksPlace)) this.#purpose.set(undefined);
    this.#mayAsk = hasOlder && status === 'ready';
  }

  /** Call it after any draw or scroll. */
  settled(): void {
    const { timeline, found } = this.#presenter.view;
    const isWanted = this.purpose || (!found && this.#isNearOldestRow());
    const oldest = timeline.size ? timeline.idAt(0) : '';
    if (!this.#mayAsk || !isWanted || oldest === this.#askedBefore) return;
    this.#askedBefore = oldest;
    this.ask();
  }

  /** Newest first, a page's rows go in at the start of the last group, which the reader meets before the list's end. */
  #isNearOldestRow(): boolean {
    const { outline, visible } = this.#list;
    const { timeline, newestFirst } = outline.view;
    if (!newestFirst) return this.#list.isNear('start');
    // A desk of nothing but loose rows has that start on top, where its whole history would go past unasked.
    const isAllLoose = timeline.groups.length === 1 && timeline.groups[0].episodeId === undefined;
    if (!visible.length || isAllLoose) return this.#list.isNear('end');
    const start = outline.groupStart(outline.keyAt(outline.count), 0)!;
    return outline.rankOf(start) - outline.rankOf(visible.at(-1)!) < LINES_AHEAD;
  }
}
