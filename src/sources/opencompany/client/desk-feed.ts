import { assertViewer, PERSON } from '../../../model/rows/privacy.js';
import { faultOf, readId, type Fields } from '../../../model/rows/read-row.js';
import type { MessageView, Profile, Viewer } from '../../../model/rows/types.js';
import type { HostOptions } from './connection.js';
import { DeskRows } from './desk-rows.js';
import { chatKey, deskCalled, isGeneral } from '../desks.js';
import { participantsOf } from '../private-chats.js';
import { recordOf } from '../projection/endings.js';
import { takerOf } from '../projection/history-row.js';
import { HiveEvents } from '../projection/hive-events.js';
import { fieldsOf } from '../spelling.js';
import { activityOf } from './desk-activity.js';
import { DirectLines } from './direct-lines.js';
import { RunningTurns } from './running-turns.js';
import { Feed, FeedErrorEvent, type Session } from './feed.js';
import { rowOfFrame } from './frames.js';
import { cursorOf, idOf, rankOf } from './held-rows.js';
import { HistoryPages, PAGE, type Enough, type Stretch } from './history-pages.js';
import { stringIn } from '../../json.js';
import { Backoff, oneAtATime, TIMINGS } from './timing.js';
import { asHostError, HostError } from './transport.js';

export interface DeskFeedOptions extends HostOptions {
  /** The desk's id or name. `main` is the General line. */
  desk: string;
  /** A person unless given: what the host sends is what its reader may see. */
  viewer?: Viewer;
}

/** How far back a catch-up goes before it marks a gap. */
const CATCH_UP_ROWS = 50 * PAGE;
/** The frames that tell of rows which are never streamed. */
const UNSTREAMED = ['turn_started', 'episode_opened', 'hive_accepted', 'referral', 'desk_task_completed'];

/** Whether some rows of a history go back as far as `row`. */
const reaches = (rows: unknown[], row: unknown): boolean =>
  (rankOf(cursorOf(rows)) ?? Infinity) <= (rankOf(row) ?? -1) || rows.some((each) => idOf(each) === idOf(row));

/** One desk's history as MessageViews, paged and kept up to date. */
export class DeskFeed extends Feed {
  readonly #desk: string;
  readonly #rows: DeskRows;
  readonly #backoff: Backoff;
  readonly #sync = oneAtATime(() => this.#readNewest());
  readonly #hive = new HiveEvents();
  readonly #lines = new DirectLines();
  readonly #turns = new RunningTurns();
  #messages: MessageView[] = [];
  #liveEpisodes: string[] = [];
  #desks: Record<string, Profile> = {};
  readonly #ownViewer: Viewer;
  #hostsViewer?: Viewer;
  #loaded = false;
  #hasOlder = false;
  /** The ends of what has been fetched without a hole. Streamed rows lie beyond the newest. */
  #oldest?: unknown;
  #newest?: unknown;
  /** The history that the held rows are from. Rows of another must go. */
  #heldVersion?: string;
  /** What the desk was known by when it was last fetched. A name stands for an id only once the host lists it. */
  #fetchedKey?: string;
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
    this.#ownViewer = viewer;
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

  /** Whose view the rows are: the `viewer` option's, or the agent's that the host says it reads them for. */
  get viewer(): Viewer {
    return this.#ownViewer.kind === 'person' ? (this.#hostsViewer ?? this.#ownViewer) : this.#ownViewer;
  }

  get hasOlder(): boolean {
    return this.#hasOlder;
  }

  /** This desk's name, or what it was asked for by until the host lists it. */
  get deskName(): string {
    return deskCalled(this.deskList, this.#desk)?.name ?? this.#desk;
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
    if (this.#olderError) this.#retryOlder();
  }

  protected refetch(): void {
    void this.#sync();
  }

  protected override take(frame: Fields | undefined): void {
    if (!frame) return this.#report('The host sent an event that is not valid JSON.');
    // A fetch that is under way notices for itself.
    if (frame.type === 'history_version' && this.#version !== this.#heldVersion && !this.#streamed) this.refetch();
    const { episodeId, openedBySeq, row: line, chatId = frame.chatId } = this.#hive.take(frame) ?? {};
    if (line) this.#lines.add({ ...line, chatId });
    if (!this.#isOurs(chatId)) return this.#takeAsk(frame);
    if (episodeId && openedBySeq) this.#rows.note({ id: episodeId, openedBySeq });
    if (frame.type === 'broadcast_routed' && takerOf(frame).length)
      this.#rows.handOff(`${frame.messageSeq}`, takerOf(frame));
    // A step that names no chat may be a task's, and not the General line's.
    if (chatId) this.#turns.take(frame);
    const record = recordOf(frame);
    const row = rowOfFrame(frame);
    if (record) this.#rows.note(record);
    if (row) this.#takeRow(row);
    if (UNSTREAMED.includes(frame.type as string)) this.refetch();
  }

  protected progress(): { loaded: boolean; error?: HostError; stuck?: HostError } {
    return {
      loaded: this.#loaded,
      error: this.#syncError,
      stuck: this.session!.connection.sourceError ?? this.#olderError ?? this.#unknownDesk,
    };
  }

  protected settle(): unknown[] {
    const connection = this.session?.connection;
    const runs = connection?.runs;
    let running: string[] = [];
    if (runs && this.#loaded) {
      this.#rows.useDesks(this.deskList);
      this.#rows.useReaders(this.#readers);
      this.#hostsViewer = connection.viewer;
      if (this.#fetchedKey !== this.#key) this.refetch();
      this.#fetchedKey = this.#key;
      this.#lines.offer((line) => this.#takeLine(line));
      const [all, working] = [runs.all, runs.working].map((list) => list.filter(({ chatId }) => this.#isOurs(chatId)));
      running = this.#rows.episodesOf(working);
      const heard = connection.isLive ? working : [];
      const streaming = this.#turns.rows(heard, running, this.#rows.unansweredIn(heard), this.viewer);
      this.#rows.useActivity(
        activityOf(connection, all, (chat) => this.#isOurs(chat)),
        streaming,
      );
      this.#messages = this.#rows.messages(runs.known ? running : undefined);
    }
    this.#liveEpisodes = this.kept(this.#liveEpisodes, connection?.isLive ? running : []);
    this.#desks = this.kept(this.#desks, Object.fromEntries(this.deskList.map(({ id, name }) => [id, { name }])));
    return [this.#messages, this.#liveEpisodes, this.#hasOlder, this.#hostsViewer];
  }

  /** The agents of a private chat. One with an agent's bare id is a person's with that agent. */
  get #readers(): string[] | undefined {
    const isDesk = isGeneral(this.#desk) || deskCalled(this.deskList, this.#desk);
    const agent = isDesk ? undefined : Object.keys(this.members).find((id) => id.toLowerCase() === this.#key);
    return participantsOf(this.#desk) ?? (agent ? [agent] : undefined);
  }

  /** A host answers for a desk that it has never heard of as for one where nothing has been said. */
  get #unknownDesk(): HostError | undefined {
    const { desks, members } = this.session!.connection;
    const isKnown = isGeneral(this.#desk) || deskCalled(this.deskList, this.#desk) || this.#readers;
    if (!this.#loaded || this.#rows.size || isKnown || !desks?.length || !members) return undefined;
    const message = `The host has no desk or agent “${this.#desk}”. Its desks are: ${desks.map(({ id }) => id).join(', ')}.`;
    return new HostError(message, { code: 'desk_not_found' });
  }

  get #key(): string {
    return chatKey(this.session?.connection.desks ?? this.deskList, this.#desk);
  }

  get #version(): string | undefined {
    return this.session?.connection.version;
  }

  #report(message: string): void {
    this.dispatchEvent(new FeedErrorEvent(new Error(message)));
  }

  #isOurs(chat: unknown): boolean {
    return chatKey(this.session?.connection.desks ?? this.deskList, stringIn(chat)) === this.#key;
  }

  #takeRow(row: Fields): void {
    const id = idOf(row);
    if (!id) return this.#report(`The host sent a row that cannot be read: ${faultOf(row)}.`);
    this.#streamed?.push(row);
    // A row from history holds more than its frame does, and one from before the oldest page would leave a hole.
    const known = this.#rows.has(id) && !row.projected;
    if (!known && !this.#isTooOld(row) && this.#version === this.#heldVersion) this.#rows.merge([row], 'newer');
  }

  #isTooOld(row: Fields): boolean {
    return this.#hasOlder && (rankOf(row) ?? Infinity) < (rankOf(this.#oldest) ?? 0);
  }

  #takeLine(line: Fields): boolean {
    const isOurs = this.#rows.projector.hasEpisode(`${line.episodeId}`) || (line.chatId && this.#isOurs(line.chatId));
    if (!isOurs || this.#isTooOld(line)) return false;
    this.#takeRow(line);
    return true;
  }

  /** An ask is in a chat of its own, and history folds it into a row of this desk. */
  #takeAsk({ episode }: Fields): void {
    if (episode && this.#rows.projector.hasEpisode(readId(fieldsOf(episode).id) ?? '')) this.refetch();
  }

  #retryOlder(): void {
    if (this.#hasOlder) void this.loadOlder();
    else this.#olderError = undefined;
  }

  async #readOlder(session: Session): Promise<void> {
    if (this.#version !== this.#heldVersion) await this.#sync();
    const from = this.#oldest;
    try {
      const pages = new HistoryPages(session, this.#desk, this.#heldVersion);
      const { rows, atStart } = await pages.readBack(from, (_, count) => count >= PAGE / 2);
      if (session.signal.aborted) return;
      this.#olderError = undefined;
      if (from !== this.#oldest) return;
      const hadRecords = this.#rows.needsRecords;
      this.#rows.merge(rows, 'older');
      this.#oldest = cursorOf(rows) ?? from;
      this.#hasOlder = !atStart;
      if ((this.#rows.needsRecords && !hadRecords) || this.#rows.needsLines) this.refetch();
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
      // What is running decides what is inferred, so the first rows wait for it.
      if (!this.#loaded) await session.connection.refreshed;
      if (this.#rows.needsRecords || session.connection.offersEpisodes)
        await this.#rows.readRecords(session, this.#desk);
      const members = deskCalled(session.connection.desks ?? [], this.#desk)?.members ?? this.#readers ?? [];
      if (this.#rows.needsLines) await this.#lines.read(session, members, idOf(this.#oldest) ?? '0');
      if (!this.#loaded) this.#fetchedKey = this.#key;
      this.#loaded = true;
      this.#syncError = undefined;
      this.#backoff.reset();
      // The host answers again, so the page that the reader asked for meanwhile can be had.
      if (this.#olderError?.passing) this.#retryOlder();
    } catch (error) {
      if (session.signal.aborted) return;
      this.#syncError = asHostError(error);
      if (this.#syncError.passing) this.#backoff.later(() => this.refetch());
    } finally {
      this.#streamed = undefined;
    }
    this.update();
  }

  /** Fetches what is new, and starts again if the history becomes another meanwhile. */
  async #readNewRows(session: Session): Promise<void> {
    const version = this.#version;
    const streamed: Fields[] = (this.#streamed = []);
    const [fetched] = await Promise.allSettled([this.#fetchNewRows(session, version)]);
    session.signal.throwIfAborted();
    if (version !== this.#version) return this.#readNewRows(session);
    if (fetched.status === 'rejected') throw fetched.reason;
    if (version !== this.#heldVersion) this.#forgetRows(version);
    this.#takeNewRows(fetched.value);
    this.#streamed = undefined;
    for (const row of streamed) this.#takeRow(row);
  }

  /** Back to the newest row fetched before. Of another history, all that is held is fetched again. */
  async #fetchNewRows(session: Session, version: string | undefined): Promise<Stretch> {
    const pages = new HistoryPages(session, this.#desk, version);
    const newest = version === this.#heldVersion ? this.#newest : undefined;
    const enough: Enough = newest
      ? (page, count) => count >= CATCH_UP_ROWS || reaches(page, newest)
      : await this.#enoughAfresh(pages);
    return pages.readBack(undefined, (page, count) => version !== this.#version || enough(page, count));
  }

  #forgetRows(nextVersion: string | undefined): void {
    this.#rows.clear();
    this.#newest = undefined;
    this.#heldVersion = nextVersion;
  }

  #takeNewRows({ rows, atStart }: Stretch): void {
    const newest = this.#newest;
    this.#rows.merge(rows, 'newer');
    if (!newest || atStart) {
      this.#oldest = cursorOf(rows);
      this.#hasOlder = !atStart;
    } else if (!reaches(rows, newest)) this.#rows.markGapBefore(idOf(cursorOf(rows))!);
    this.#newest = cursorOf(rows.toReversed()) ?? newest;
  }

  /** A first fetch takes a page. A later one goes back as far as the reader had, however many rows have been added. */
  async #enoughAfresh(pages: HistoryPages): Promise<Enough> {
    if (!this.#loaded) return (_, count) => count >= PAGE;
    const goesOn = await pages.has(this.#rows.sourceAt(0), this.#rows.sourceAt(1));
    // A history that has not got the oldest row may be nothing like the last, and of any length.
    const most = goesOn ? Infinity : this.#rows.size + CATCH_UP_ROWS;
    return (page, count) => count >= most || (this.#hasOlder && page.some((row) => idOf(row) === idOf(this.#oldest)));
  }
}
