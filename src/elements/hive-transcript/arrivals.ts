// Rows that come while the transcript is open: counting those that the reader has not seen, and announcing them.
import type { Row } from '../../model/rows/read-row.js';
import type { HiveElement } from '../internal/hive-element.js';
import { Lazy } from '../internal/lazy.js';
import type { List } from '../internal/list/list.js';
import { idOfKey, isHeaderKey, rowKey } from '../internal/list/outline.js';
import type { Presenter } from '../internal/presenter.js';
import { Store } from '../internal/store.js';
import type { View } from '../internal/view.js';

/** A screen reader hears at most one notice in this time. */
const BATCH_MILLIS = 800;
/** When a desk opens, a row that is still streaming is among this many of its last. */
const RECENT = 20;

const lastIdIn = ({ timeline }: Pick<View, 'timeline'>): string | undefined =>
  timeline.size ? timeline.idAt(timeline.size - 1) : undefined;

/** How many rows come after one, or 0 if that one has gone. */
const countAfter = ({ timeline }: View, id?: string): number =>
  timeline.size - 1 - (timeline.positionOf(id!) ?? timeline.size - 1);

const isStreaming = (row?: Row): boolean => row?.status === 'streaming';

export class Arrivals {
  readonly #presenter: Presenter;
  readonly #list: List;
  readonly #notice: Lazy<typeof import('./notice.js')>;
  readonly #unseen: Store<number>;
  /** The newest row when rows were last announced. */
  #lastSpoken?: string;
  /** The rows that have come, and are announced once they are whole. */
  #streaming: string[] = [];
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: HiveElement, presenter: Presenter, list: List) {
    this.#presenter = presenter;
    this.#list = list;
    this.#notice = new Lazy(host, () => import('./notice.js'));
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
    const { timeline } = this.#presenter;
    this.#lastSpoken = lastIdIn(this.#presenter);
    const last = Array.from({ length: Math.min(timeline.size, RECENT) }, (_, back) => timeline.size - 1 - back);
    this.#streaming = last
      .filter((position) => isStreaming(timeline.sourceAt(position)))
      .map((position) => timeline.idAt(position));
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
    const hasNews = countAfter(view, this.#lastSpoken) || this.#streaming.some((id) => !isStreaming(view.row(id)));
    if (hasNews) this.#timer ??= setTimeout(() => this.#announce(), BATCH_MILLIS);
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

  async #announce(): Promise<void> {
    const notice = await this.#notice.get();
    const { view, announcer } = this.#presenter;
    const { timeline } = view;
    const count = countAfter(view, this.#lastSpoken);
    const ids = [
      ...this.#streaming,
      ...Array.from({ length: count }, (_, at) => timeline.idAt(timeline.size - count + at)),
    ];
    const rows = ids.flatMap((id) => view.row(id) ?? []);
    const finished = rows.filter((row) => !isStreaming(row));
    [this.#timer, this.#lastSpoken, this.#streaming] = [
      undefined,
      lastIdIn(view),
      rows.filter(isStreaming).map(({ id }) => id),
    ];
    if (finished.length && notice) announcer.say(notice.noticeOf(view, finished));
  }
}
