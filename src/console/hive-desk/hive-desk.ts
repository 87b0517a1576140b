import type { PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import type { Settings } from '../../elements/internal/settings.js';
import type { Status } from '../../elements/hive-transcript/states.js';
import { TranscriptElement } from '../../elements/hive-transcript/transcript-element.js';
import type { MessageView } from '../../model/rows/types.js';
import { DeskFeed, type FeedErrorEvent, type Fetch, type Transport } from '../../sources/opencompany/index.js';

const NONE: never[] = [];
const isText = (value: unknown): boolean => typeof value === 'string';
/** The properties that say where the rows come from, and what each must be if it is given. */
const SOURCES = {
  host: isText,
  company: isText,
  desk: isText,
  fetch: (value: unknown) => typeof value === 'function',
  transport: (value: unknown) => typeof Object(value).subscribe === 'function',
  // Not `instanceof`: it may come from another copy of the package.
  feed: (value: unknown) => typeof Object(value).catchUp === 'function',
};
const SOURCE_NAMES = Object.keys(SOURCES) as (keyof typeof SOURCES)[];

/** How many connected elements show each feed. */
const viewers = new WeakMap<DeskFeed, number>();

/**
 * A transcript that a host feeds: paged, live, and caught up after any gap.
 * It has every member, slot, event and part of `<hive-transcript>`, but the rows and their state are its feed's, and can only be read.
 * @tag hive-desk
 */
export class HiveDesk extends TranscriptElement {
  /** The host's address. Empty is the page's own origin. */
  @property() host = '';
  /** The company's id, on a host that has several. */
  @property() company?: string;
  /** The desk's id or name. `main` is the General line. */
  @property() desk?: string;
  /** The page's own `fetch`, to add headers. Desks with the same host and the same function share one stream. */
  @property({ attribute: false }) fetch?: Fetch;
  /** The page's own way to the host, where it has no `fetch` to it. */
  @property({ attribute: false }) transport?: Transport;
  /** A feed of the page's own, in place of all the above. The element starts it, and stops it when no element shows it. */
  @property({ attribute: false }) feed?: DeskFeed;

  #feed?: DeskFeed;
  #listening?: AbortController;

  constructor() {
    super();
    this.addEventListener('hive-load-older', () => void this.#feed?.loadOlder());
    this.addEventListener('hive-retry', () => this.#feed?.retry());
  }

  /** The rows loaded so far. */
  get messages(): readonly MessageView[] {
    return this.#feed?.messages ?? NONE;
  }

  /** The ids of the episodes now running. */
  get liveEpisodes(): Iterable<string> {
    return this.#feed?.liveEpisodes ?? NONE;
  }

  /** How loading is going. */
  get status(): Status {
    return this.#feed?.status ?? (this.#wrongSource ? 'failed' : this.desk || this.feed ? 'loading' : 'ready');
  }

  /** Why loading failed. */
  get errorMessage(): string | undefined {
    return this.#feed?.error?.message;
  }

  /** There are older pages to load. */
  get hasOlder(): boolean {
    return this.#feed?.hasOlder ?? false;
  }

  /** Loads older pages until it finds the row or episode, then opens, scrolls to and marks it. */
  override async reveal(id: string): Promise<boolean> {
    await this.updateComplete;
    const feed = this.#feed;
    const isCurrent = (): boolean => feed === this.#feed && this.isConnected;
    while (feed?.status === 'loading' && isCurrent()) await this.#nextChange(feed);
    while (isCurrent()) {
      if (await super.reveal(id)) return true;
      if (!feed?.hasOlder || feed.status === 'failed') break;
      await feed.loadOlder();
    }
    return false;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#listen();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // An element that is only being moved keeps its stream.
    queueMicrotask(() => this.isConnected || this.#stopListening());
  }

  protected override defaults(): Settings {
    const { members, desks, deskName, viewer } = this.#feed ?? {};
    const shownTo = viewer?.kind === 'agent' ? viewer.id : viewer?.kind === 'public' ? '' : undefined;
    return { members, desks, deskName, shownTo };
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (SOURCE_NAMES.some((name) => changed.has(name))) {
      const wrong = this.#wrongSource;
      if (wrong) this.report(new TypeError(`${wrong} has the wrong type.`));
      const feed = wrong ? undefined : this.feed || this.#newFeed();
      if (feed !== this.#feed) this.#stopListening();
      this.#feed = feed;
      this.#listen();
    }
    super.willUpdate(changed);
  }

  get #wrongSource(): string | undefined {
    return SOURCE_NAMES.find((name) => this[name] && !SOURCES[name](this[name]));
  }

  #newFeed(): DeskFeed | undefined {
    const { host, company, desk, fetch, transport } = this;
    return desk
      ? new DeskFeed({ host: host || '', company, desk, fetch: fetch || undefined, transport: transport || undefined })
      : undefined;
  }

  #nextChange(feed: DeskFeed): Promise<unknown> {
    return new Promise((resolve) => {
      feed.addEventListener('change', resolve, { once: true });
      this.#listening?.signal.addEventListener('abort', resolve);
    });
  }

  #listen(): void {
    const feed = this.#feed;
    if (!feed || !this.isConnected || this.#listening) return;
    const { signal } = (this.#listening = new AbortController());
    feed.addEventListener('change', () => this.requestUpdate(), { signal });
    feed.addEventListener('error', (event) => this.report((event as FeedErrorEvent).error), { signal });
    addEventListener('online', () => feed.catchUp(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden || feed.catchUp(), { signal });
    viewers.set(feed, (viewers.get(feed) ?? 0) + 1);
    feed.start();
    signal.onabort = () => {
      viewers.set(feed, viewers.get(feed)! - 1);
      if (!viewers.get(feed)) feed.stop();
    };
  }

  #stopListening(): void {
    this.#listening?.abort();
    this.#listening = undefined;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hive-desk': HiveDesk;
  }
}
