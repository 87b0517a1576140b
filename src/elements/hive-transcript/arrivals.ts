// Rows that come while the transcript is open: counting those that the reader has not seen, and announcing them.
import { outcomeLabel, speakerName, titleOf } from '../../model/i18n/labels.js';
import type { HiveElement } from '../internal/hive-element.js';
import type { List } from '../internal/list/list.js';
import { idOfKey, isHeaderKey, rowKey } from '../internal/list/outline.js';
import type { Presenter } from '../internal/presenter.js';
import { Store } from '../internal/store.js';
import type { View } from '../internal/view.js';

/** A screen reader hears at most one notice in this time. */
const BATCH_MILLIS = 800;
/** Of a batch, only this many of the last rows are looked at for outcomes. */
const MOST_ANNOUNCED = 20;
const TITLE_LENGTH = 80;

const lastIdIn = ({ timeline }: Pick<View, 'timeline'>): string | undefined =>
  timeline.size ? timeline.idAt(timeline.size - 1) : undefined;

/** How many rows come after one, or 0 if that one has gone. */
const countAfter = ({ timeline }: View, id?: string): number =>
  timeline.size - 1 - (timeline.positionOf(id!) ?? timeline.size - 1);

function noticeOf(view: View, count: number): string {
  const { timeline, words } = view;
  const shown = Math.min(count, MOST_ANNOUNCED);
  const ids = Array.from({ length: shown }, (_, at) => timeline.idAt(timeline.size - shown + at));
  const endings = ids.flatMap((id) => {
    const episode = view.episode(view.episodeIdOf(id)!);
    if (episode?.report?.id !== id) return [];
    const [outcome, title] = [outcomeLabel(episode, words)!, titleOf(episode, words, TITLE_LENGTH)];
    return words.say('announceOutcome', { outcome, title });
  });
  const only = count === 1 ? view.row(ids[0]) : undefined;
  const turn =
    only?.hiveMove && words.say('announceRow', { name: speakerName(only, words), move: words.say(only.hiveMove) });
  const rows = only && endings.length ? [] : [turn ?? words.say('newRows', { count })];
  return [...rows, ...endings].join('. ');
}

export class Arrivals {
  readonly #presenter: Presenter;
  readonly #list: List;
  readonly #unseen: Store<number>;
  /** The newest row when rows were last announced. */
  #lastSpoken?: string;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: HiveElement, presenter: Presenter, list: List) {
    this.#presenter = presenter;
    this.#list = list;
    this.#unseen = new Store(host, 0);
    host.addController(this);
  }

  get unseen(): number {
    return this.#unseen.value;
  }

  /** The id of the first row that has not been seen. */
  get firstUnseen(): string | undefined {
    const { timeline } = this.#presenter.view;
    return this.unseen ? timeline.idAt(timeline.size - this.unseen) : undefined;
  }

  /** The rows now held are history, and are not announced. */
  reset(): void {
    this.#lastSpoken = lastIdIn(this.#presenter);
  }

  /** Call it after any draw or scroll. */
  settled(): void {
    const { view, choices } = this.#presenter;
    const { timeline } = view;
    if (!timeline.size) return this.#unseen.set(0);
    const seenBefore = timeline.size - 1 - countAfter(view, choices.lastSeen);
    const seen = seenBefore === timeline.size - 1 ? seenBefore : Math.max(seenBefore, this.#newestInSight());
    this.#presenter.choose({ type: 'see', id: timeline.idAt(seen) });
    this.#unseen.set(timeline.size - 1 - seen);
    if (countAfter(view, this.#lastSpoken)) this.#timer ??= setTimeout(() => this.#announce(), BATCH_MILLIS);
    else this.#lastSpoken = lastIdIn(view);
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
    this.#timer = this.#lastSpoken = undefined;
  }

  /** The position of the newest row on screen. A closed episode shows its new rows in its header. */
  #newestInSight(): number {
    const { outline, visible } = this.#list;
    const { timeline } = outline.view;
    if (visible.includes(outline.find(rowKey(lastIdIn(outline.view)!))!)) return timeline.size - 1;
    // A search shows later rows without those before them.
    const rows = outline.view.found ? [] : visible.filter((key) => !isHeaderKey(key));
    return rows.reduce((newest, key) => Math.max(newest, timeline.positionOf(idOfKey(key))!), -1);
  }

  #announce(): void {
    const { view, announcer } = this.#presenter;
    const count = countAfter(view, this.#lastSpoken);
    [this.#timer, this.#lastSpoken] = [undefined, lastIdIn(view)];
    if (count) announcer.say(noticeOf(view, count));
  }
}
