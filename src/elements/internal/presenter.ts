import type { Place } from '../../model/rows/types.js';
import type { RecordOptions } from '../../model/records/record.js';
import { linksOf } from '../../model/timeline/decision.js';
import { Timeline } from '../../model/timeline/timeline.js';
import { HiveNavigateEvent, HiveToggleEvent } from '../events.js';
import { handle } from './actions.js';
import { Announcer } from './announcer.js';
import { changed, NO_CHOICES, type Change, type Choices } from './choices.js';
import { Clipboard } from './clipboard.js';
import type { HiveElement } from './hive-element.js';
import { isLong } from './row/body.js';
import { PageContent } from './row/page-content.js';
import { RowTools } from './row-tools.js';
import { isSameDesk } from './same-desk.js';
import { viewOf, type Options, type View } from './view.js';

/** These changes come as the reader scrolls and tabs, and no template shows them. */
const UNDRAWN: Change['type'][] = ['move', 'focus', 'see'];

/** Owns an element's rows and the reader's choices, makes the view from them, and acts on what any row can ask for. */
export class Presenter {
  readonly announcer: Announcer;
  readonly content: PageContent;

  readonly #host: HiveElement;
  readonly #reveal?: (id: string) => unknown;
  readonly #clipboard: Clipboard;
  readonly #tools: RowTools;
  #rows: unknown;
  #timeline = new Timeline();
  /** The last rows that the choices were made for. A page may show none between one desk and the next. */
  #chosenFor?: Timeline;
  #choices = NO_CHOICES;
  #view?: View;
  #reported = new Set<string>();

  /** `reveal` shows a row or an episode that a link leads to. */
  constructor(host: HiveElement, reveal?: (id: string) => unknown) {
    this.#host = host;
    this.#reveal = reveal;
    this.announcer = new Announcer(host);
    this.content = new PageContent(host);
    this.#clipboard = new Clipboard(host, this.announcer);
    this.#tools = new RowTools(host);
    host.addController(this);
  }

  get timeline(): Timeline {
    return this.#timeline;
  }

  get choices(): Choices {
    return this.#choices;
  }

  /** Resolves when what the rows need has loaded. */
  get loading(): Promise<unknown> {
    return this.#tools.loading;
  }

  /** What the last update drew. */
  get view(): View {
    return this.#view ?? this.present();
  }

  hostUpdate(): void {
    if (this.#host.hasUpdated) return;
    handle(this.#host.renderRoot, {
      switch: ({ what, id, on }) => {
        this.choose({ type: 'switch', what, id, on });
        if (what === 'open') this.#host.dispatchEvent(new HiveToggleEvent(id, !on));
      },
      navigate: ({ place, click }) => this.#navigate(place, click),
      'copy-link': ({ href }) => this.#clipboard.copy(href, new URL(href, this.#host.baseURI).href),
      'copy-text': ({ text }) => this.#clipboard.copy(text, text),
      'copy-record': ({ episodeId }) => this.#copyRecord(episodeId).catch((error) => this.#host.report(error)),
    });
  }

  choose(change: Change): void {
    const before = this.#choices;
    this.#choices = changed(before, change);
    if (change.type === 'restore') this.#chosenFor = undefined;
    if (this.#choices !== before && !UNDRAWN.includes(change.type)) this.#host.requestUpdate();
  }

  /**
   * Takes whatever the page assigned as rows. `episodeId` gives the episode of rows that name none.
   * It answers `afresh` for the first rows, and for another desk's.
   */
  read(rows: unknown, episodeId?: (rows: unknown) => string): 'afresh' | 'as-before' {
    if (rows !== this.#rows) {
      this.#rows = rows;
      if (!Array.isArray(rows ?? [])) this.#host.report(new TypeError('messages must be an array of rows.'));
      const earlier = this.#timeline;
      this.#timeline = earlier.with(Array.isArray(rows) ? rows : [], episodeId?.(rows));
      this.#keepUnfolded(earlier);
      this.#reportUnreadable();
      if (Array.isArray(rows)) this.#tools.loadFor(rows);
    }
    if (!this.#timeline.size || this.#timeline === this.#chosenFor) return 'as-before';
    const before = this.#chosenFor;
    this.#chosenFor = this.#timeline;
    if (before && isSameDesk(before, this.#timeline)) return 'as-before';
    if (before) this.choose({ type: 'start-afresh' });
    return 'afresh';
  }

  /** Makes the view for this update. */
  present(options?: Options): View {
    const { words, reader, recipient, isPrinting } = this.#host;
    return (this.#view = viewOf({
      ...options,
      timeline: this.#timeline,
      choices: this.#choices,
      words,
      reader,
      recipient,
      viewer: isPrinting ? recipient : reader,
      isPrinting,
      copied: this.#clipboard.copied,
      shownTo: this.#host.settings.shownTo,
      recordOptions: (place) => this.#recordOptions(place),
      ...this.#tools.inputsFor(this.#choices, isPrinting),
      hasHook: (hook) => typeof this.#host.settings[hook] === 'function',
      href: (place) => this.#href(place),
      slotFor: (hook, id, row) => this.content.slotFor(hook, id, row),
    }));
  }

  /** A row that grows long, or that has finished streaming, must not fold under its reader. */
  #keepUnfolded(earlier: Timeline): void {
    for (const position of this.#timeline.edited) {
      const [was, now] = [earlier, this.#timeline].map((each) => each.sourceAt(position));
      const hasEnded = was.status === 'streaming' && now.status !== 'streaming';
      if (!(hasEnded || (was.text !== now.text && !isLong(was.text ?? ''))) || !isLong(now.text ?? '')) continue;
      this.choose({ type: 'switch', what: 'whole', id: earlier.idAt(position), on: true });
    }
  }

  /** Each row that cannot be read is reported once. */
  #reportUnreadable(): void {
    const host = this.#host;
    const faults = new Set(this.#timeline.notices.map((notice) => host.words.say('unreadable', notice.unreadable)));
    for (const fault of faults) if (!this.#reported.has(fault)) host.report(fault);
    this.#reported = faults;
  }

  #href(place: Place): string | undefined {
    const {
      settings: { hrefFor },
      reader,
    } = this.#host;
    // A link that left the reader out would open on the asides that this one may not read.
    const whole = reader.kind === 'agent' ? { ...place, readAs: reader.id } : place;
    try {
      const href = typeof hrefFor === 'function' ? hrefFor(whole) : undefined;
      return href && typeof href === 'string' ? href : undefined;
    } catch (error) {
      this.#host.report(error);
      return undefined;
    }
  }

  /** Lets the page take over. Otherwise it shows a place that is here, and leaves any other to the link's address. */
  #navigate(place: Place, click: Event): void {
    const { ctrlKey, metaKey, shiftKey } = click as Partial<MouseEvent>;
    if (ctrlKey || metaKey || shiftKey) return;
    const here = place.row ?? place.episode;
    const proceed = this.#host.dispatchEvent(new HiveNavigateEvent(place));
    if (!proceed || (here && this.#reveal)) click.preventDefault();
    if (proceed && here) this.#reveal?.(here);
  }

  #recordOptions(place: Place): RecordOptions {
    const { words, recipient, hasOlder } = this.view;
    const { baseURI, settings } = this.#host;
    const href = this.#href(place);
    const link = href && URL.canParse(href, baseURI) ? new URL(href, baseURI).href : undefined;
    const desk = typeof settings.deskName === 'string' ? settings.deskName : undefined;
    return { ...words.options, viewer: recipient, hasOlder, desk, link };
  }

  async #copyRecord(episodeId: string): Promise<void> {
    const { timeline, reader, recipient } = this.view;
    const options = this.#recordOptions({ episode: episodeId });
    const { decisionRecord } = await import('../../model/records/record.js');
    const episode = timeline.episodeOf(timeline.episodeGroup(episodeId)!, reader);
    const cited = episode.rows.flatMap(linksOf).flatMap((id) => timeline.positionOf(id) ?? []);
    const deskRows = cited.map((position) => timeline.rowAt(position, recipient));
    const record = decisionRecord(episode, { ...options, deskRows });
    await this.#clipboard.copy(`record ${episodeId}`, record);
  }
}
