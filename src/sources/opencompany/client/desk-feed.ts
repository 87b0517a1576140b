import { assertViewer, PERSON } from '../../../model/rows/privacy.js';
import { faultOf, readId, type Fields } from '../../../model/rows/read-row.js';
import type { MessageView, Profile, Viewer } from '../../../model/rows/types.js';
import type { HostOptions } from './connection.js';
import { DeskRows } from './desk-rows.js';
import { chatKey, isGeneral } from '../desks.js';
import { recordOf, type EpisodeRecord } from '../projection/endings.js';
import { Feed, FeedErrorEvent, type Session } from './feed.js';
import { rowOfFrame } from './frames.js';
import { cursorOf, idOf, rankOf } from './held-rows.js';
import { objectsIn, stringIn } from '../../json.js';
import { Backoff, oneAtATime, TIMINGS } from './timing.js';
import { asHostError, type HostError } from './transport.js';

export interface DeskFeedOptions extends HostOptions {
  /** The desk's id or name. `main` is the General line. */
  desk: string;
  /** A person unless given: what the host sends is what its reader may see. */
  viewer?: Viewer;
}

/** The most rows that a host sends at once. */
const PAGE = 200;
/** How far back a catch-up goes before it marks a gap. */
const CATCH_UP_ROWS = 50 * PAGE;
/** The frames that tell of rows which are never streamed. */
const UNSTREAMED = ['turn_started', 'episode_opened', 'referral'];

/** Rows read backwards from some place, and whether they reach the start of the desk. */
interface Stretch {
  rows: unknown[];
  atStart: boolean;
}

/** One desk's history as MessageViews, paged and kept up to date. */
export class DeskFeed extends Feed {
  readonly #desk: string;
  readonly #rows: DeskRows;
  readonly #backoff: Backoff;
  readonly #sync = oneAtATime(() => this.#readNewest());
  #messages: MessageView[] = [];
  #liveEpisodes: string[] = [];
  #desks: Record<string, Profile> = {};
  #loaded = false;
  #hasOlder = false;
  /** The ends of what has been fetched without a hole. Streamed rows lie beyond the newest. */
  #oldest?: unknown;
  #newest?: unknown;
  /** The history that the held rows are from. Rows of another must go. */
  #heldVersion?: unknown;
  /** The rows streamed during a fetch, which may be newer than its answer. */
  #streamed?: Fields[];
  #syncError?: HostError;
  #olderError?: HostError;
  #loadingOlder?: Promise<void>;

  constructor(options: DeskFeedOptions) {
    super(options);
    const { desk, viewer = PERSON, timings } = options;
    assertViewer(viewer);
    this.#desk = desk;
    this.#rows = new DeskRows(viewer);
    this.#backoff = new Backoff({ ...TIMINGS, ...timings });
  }

  /** Oldest first. A new array after each change, in which unchanged rows are the same objects. */
  get messages(): MessageView[] {
    return this.#messages;
  }

  /** The ids of the episodes now running. None while the stream is down. */
  get liveEpisodes(): string[] {
    return this.#liveEpisodes;
  }

  get hasOlder(): boolean {
    return this.#hasOlder;
  }

  /** The desks' names by id. */
  get desks(): Record<string, Profile> {
    return this.#desks;
  }

  /** Loads the page before the oldest row. It never rejects: a failure keeps the rows and sets `status`. */
  loadOlder(): Promise<void> {
    const { session } = this;
    if (!session || !this.#hasOlder) return Promise.resolve();
    return (this.#loadingOlder ??= this.#readOlder(session));
  }

  override stop(): void {
    this.#backoff.reset();
    this.#loadingOlder = undefined;
    super.stop();
  }

  override retry(): void {
    super.retry();
    if (this.#olderError) void this.loadOlder();
  }

  protected refetch(): void {
    void this.#sync();
  }

  protected override take(frame: Fields | undefined): void {
    if (!frame) return this.#report('The host sent an event that is not valid JSON.');
    if (frame.type === 'history_version') {
      this.#heldVersion ??= frame.version;
      if (this.#version !== this.#heldVersion) this.refetch();
      return;
    }
    if (!this.#isOurs(frame)) return;
    const record = recordOf(frame);
    const row = rowOfFrame(frame);
    if (record) this.#rows.note(record);
    if (row) this.#takeRow(row);
    if (UNSTREAMED.includes(frame.type as string)) this.refetch();
  }

  protected progress(): { loaded: boolean; error?: HostError; stuck?: HostError } {
    return { loaded: this.#loaded, error: this.#syncError, stuck: this.#olderError };
  }

  protected settle(): unknown[] {
    const connection = this.session?.connection;
    const runs = connection?.runs;
    let running: string[] = [];
    if (runs && this.#loaded) {
      this.#rows.useDesks(this.deskList);
      running = this.#rows.episodesOf(runs.all.filter(({ chatId }) => this.#isOurs({ chatId })));
      this.#messages = this.#rows.messages(runs.known ? running : undefined);
    }
    this.#liveEpisodes = this.kept(this.#liveEpisodes, connection?.stream.isOpen ? running : []);
    this.#desks = this.kept(this.#desks, Object.fromEntries(this.deskList.map(({ id, name }) => [id, { name }])));
    return [this.#messages, this.#liveEpisodes, this.#hasOlder];
  }

  get #version(): unknown {
    return this.session?.connection.version;
  }

  #report(message: string): void {
    this.dispatchEvent(new FeedErrorEvent(new Error(message)));
  }

  #isOurs({ type, chatId, episodeId }: Fields): boolean {
    if (type === 'hive_message') return this.#rows.projector.hasEpisode(readId(episodeId) ?? '');
    const desks = this.session?.connection.desks ?? this.deskList;
    return chatKey(desks, stringIn(chatId)) === chatKey(desks, this.#desk);
  }

  #takeRow(row: Fields): void {
    const id = idOf(row);
    if (!id) return this.#report(`The host sent a row that cannot be read: ${faultOf(row)}.`);
    this.#streamed?.push(row);
    // A row from history holds more than its frame does, and one from before the oldest page would leave a hole.
    const known = this.#rows.has(id) && !row.projected;
    const tooOld = this.#hasOlder && (rankOf(row) ?? Infinity) < (rankOf(this.#oldest) ?? 0);
    if (!known && !tooOld && this.#version === this.#heldVersion) this.#rows.merge([row], 'newer');
  }

  /** Reads pages backwards from `cursor`, or from the newest row, until `enough` or the start. */
  async #readBack(
    { connection, signal }: Session,
    cursor: unknown,
    enough: (rows: unknown[]) => boolean,
  ): Promise<Stretch> {
    let rows: unknown[] = [];
    for (;;) {
      const before = idOf(cursor);
      const query = new URLSearchParams({
        ...(!isGeneral(this.#desk) && { desk: this.#desk }),
        limit: `${PAGE}`,
        ...(before && { before }),
      });
      const page = await connection.list(`/chat/history?${query}`, signal);
      cursor = cursorOf(page);
      // A host that ignores `before` sends the same page for ever.
      if (before && idOf(cursor) === before) return { rows, atStart: true };
      rows = page.concat(rows);
      // A short page is not the last: only an empty one is.
      if (!cursor || enough(rows)) return { rows, atStart: !cursor };
    }
  }

  async #readOlder(session: Session): Promise<void> {
    const from = this.#oldest;
    try {
      const { rows, atStart } = await this.#readBack(session, from, (read) => read.length >= PAGE / 2);
      if (session.signal.aborted) return;
      this.#olderError = undefined;
      if (from !== this.#oldest) return;
      const hadRecords = this.#rows.needsRecords;
      this.#rows.merge(rows, 'older');
      this.#oldest = cursorOf(rows) ?? from;
      this.#hasOlder = !atStart;
      if (this.#rows.needsRecords && !hadRecords) this.refetch();
    } catch (error) {
      if (!session.signal.aborted) this.#olderError = asHostError(error);
    } finally {
      if (!session.signal.aborted) this.#loadingOlder = undefined;
      this.publish();
    }
  }

  async #readNewest(): Promise<void> {
    const { session } = this;
    if (!session) return;
    this.#backoff.cancel();
    try {
      await this.#readNewRows(session);
      if (this.#rows.needsRecords) await this.#readRecords(session);
      // What is running decides what is inferred, so the first rows wait for it.
      if (!this.#loaded) await session.connection.refreshed;
      this.#loaded = true;
      this.#syncError = undefined;
      this.#backoff.reset();
    } catch (error) {
      if (session.signal.aborted) return;
      this.#syncError = asHostError(error);
      if (this.#syncError.passing) this.#backoff.later(() => this.refetch());
    } finally {
      this.#streamed = undefined;
    }
    this.update();
  }

  /** Fetches back to the newest row fetched before; or afresh, the first time and when the history is another. */
  async #readNewRows(session: Session): Promise<void> {
    const version = this.#version;
    const newest = version === this.#heldVersion ? this.#newest : undefined;
    const streamed: Fields[] = (this.#streamed = []);
    const joins = (rows: unknown[]): boolean =>
      (rankOf(cursorOf(rows)) ?? Infinity) <= (rankOf(newest) ?? -1) || rows.some((row) => idOf(row) === idOf(newest));
    // A desk that was empty has no older pages: all that it has now is new.
    const wanted = newest || (this.#loaded && !this.#oldest) ? CATCH_UP_ROWS : Math.max(PAGE, this.#rows.size);
    const { rows, atStart } = await this.#readBack(
      session,
      undefined,
      (read) => read.length >= wanted || (Boolean(newest) && joins(read)),
    );
    session.signal.throwIfAborted();
    // The history became another while this was on its way. That has asked for a fetch of its own.
    if (version !== undefined && version !== this.#version) return;
    if (version !== undefined && version !== this.#heldVersion) this.#rows.clear();
    this.#heldVersion = version ?? this.#heldVersion;
    this.#rows.merge(rows, 'newer');
    if (!newest || atStart) {
      this.#oldest = cursorOf(rows);
      this.#hasOlder = !atStart;
    } else if (!joins(rows)) this.#rows.markGapBefore(idOf(cursorOf(rows))!);
    this.#newest = cursorOf(rows.toReversed()) ?? newest;
    this.#streamed = undefined;
    for (const row of streamed) this.#takeRow(row);
  }

  async #readRecords({ connection, signal }: Session): Promise<void> {
    const known = new Map(this.#rows.records);
    const query = new URLSearchParams({ desk: this.#desk, limit: `${PAGE}` });
    const listed = await connection.list(`/episodes?${query}`, signal).catch((error: HostError) => {
      if (error.passing || error.status === 401) throw error;
      return [];
    });
    for (const record of objectsIn(listed) as unknown as EpisodeRecord[]) {
      // A frame that came meanwhile may be newer.
      if (known.get(record.id) === this.#rows.records.get(record.id)) this.#rows.note(record);
    }
  }
}
