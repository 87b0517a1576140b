// A feed's rows, projected. It goes on from where it was when it can, and keeps unchanged rows' identity when it cannot.
import { isObject, readId } from '../../../model/rows/read-row.js';
import { isByHost } from '../../../model/rows/sentences.js';
import type { MessageView, Viewer } from '../../../model/rows/types.js';
import { deskMeant, type DeskInfo } from '../desks.js';
import type { EpisodeRecord } from '../projection/endings.js';
import { withActivity, type Activity } from '../projection/activity.js';
import { marksPerson, type HostTraits } from '../projection/history-row.js';
import type { Session } from './feed.js';
import { PAGE } from './history-pages.js';
import { HeldRows, rankOf } from './held-rows.js';
import { sameJson } from '../../json.js';
import { Projector } from '../projection/projector.js';
import type { Run } from './runs.js';

export class DeskRows {
  readonly records = new Map<string, EpisodeRecord>();
  /** Whether the host keeps its endings in `/episodes`. */
  needsRecords = false;
  /** Whether the host keeps its private lines out of history. */
  needsLines = false;

  #held = new HeldRows();
  /** The ids of the rows before which some are missing. */
  readonly #gaps = new Set<string>();
  #desks: readonly DeskInfo[] = [];
  #readers?: string[];
  readonly #host: HostTraits = {};
  /** Who took each hand-off, by its row's id. */
  readonly #takers = new Map<string, string[]>();
  #activity: Activity = {};
  #streaming: MessageView[] = [];
  #projector?: Projector;
  #stale = true;
  #live?: string[];
  /** The last rows that the projector gave, and those that were handed out for them. */
  #projected: MessageView[] = [];
  #messages: MessageView[] = [];

  constructor(private readonly viewer: Viewer) {}

  get size(): number {
    return this.#held.rows.length;
  }

  /** A held row as the host sent it. */
  sourceAt(index: number): unknown {
    return this.#held.rows[index]?.source;
  }

  has(id: string): boolean {
    return this.#held.has(id);
  }

  get projector(): Projector {
    if (this.#projector) return this.#projector;
    const projector = (this.#projector = new Projector((said) => deskMeant(this.#desks, said)));
    projector.restrictTo(this.#readers && { agents: this.#readers });
    Object.assign(projector.host, this.#host);
    for (const [id, to] of this.#takers) projector.amend(id, { to });
    for (const record of this.records.values()) projector.note(record);
    for (const { source } of this.#held.rows) projector.add(source);
    return projector;
  }

  merge(page: readonly unknown[], end: 'older' | 'newer'): void {
    this.needsRecords ||= page.some((row) => isObject(row) && isObject(row.episode));
    this.needsLines ||= page.some((row) => isObject(row) && isObject(row.hive));
    if (page.some(marksPerson)) this.#learn('marksPeople', true);
    const taken = this.#held.merge(page, end);
    if (!taken) return this.#startAgain();
    for (const source of taken) this.#projector?.add(source);
    this.#stale ||= taken.length > 0;
  }

  clear(): void {
    this.#held = new HeldRows();
    this.#gaps.clear();
    this.records.clear();
    this.#takers.clear();
    this.#startAgain();
  }

  markGapBefore(id: string): void {
    this.#gaps.add(id);
    this.#startAgain();
  }

  note(record: EpisodeRecord): void {
    const known = this.records.get(record.id);
    const next = { ...known, ...record };
    if (sameJson(known, next)) return;
    this.records.set(record.id, next);
    this.#projector?.note(next);
    this.#stale = true;
  }

  /** Takes the host's `/episodes`. */
  async readRecords({ connection, signal }: Session, desk: string): Promise<void> {
    const known = new Map(this.records);
    const listed = await connection.optionalList(
      `/episodes?${new URLSearchParams({ desk, limit: `${PAGE}` })}`,
      signal,
    );
    for (const record of (listed ?? []) as unknown as EpisodeRecord[]) {
      // A frame that came meanwhile may be newer.
      if (known.get(record.id) === this.records.get(record.id)) this.note(record);
    }
  }

  handOff(rowId: string, to: string[]): void {
    this.#takers.set(rowId, to);
    this.#projector?.amend(rowId, { to });
    this.#stale = true;
  }

  /** What the host keeps outside its rows, and the rows of the turns under way. */
  useActivity(activity: Activity, streaming: MessageView[]): void {
    this.#stale ||= !sameJson([activity, streaming], [this.#activity, this.#streaming]);
    this.#activity = activity;
    this.#streaming = streaming;
    this.#learn('recordsApprovals', Boolean(activity.approvals));
  }

  useDesks(desks: readonly DeskInfo[]): void {
    if (desks === this.#desks) return;
    this.#desks = desks;
    this.#startAgain();
  }

  /** The agents who may read this chat, if it is a private one. */
  useReaders(readers: string[] | undefined): void {
    if (sameJson(readers, this.#readers)) return;
    this.#readers = readers;
    this.#startAgain();
  }

  /** The episodes that some runs are at work on. */
  episodesOf(runs: readonly Run[]): string[] {
    const { projector } = this;
    const ids = runs.flatMap((run) => {
      const triggerId = run.episodeId ? undefined : (run.triggerId ?? this.#triggerOf(run));
      // An episode whose trigger is on an older page goes by that trigger's id.
      return run.episodeId ?? (triggerId ? (projector.episodeOf(triggerId) ?? triggerId) : []);
    });
    return [...new Set(ids)].filter((id) => projector.hasEpisode(id) && !projector.hasEnded(id));
  }

  /** The people's questions, in no episode, that some runs work on and after which no agent has written. */
  unansweredIn(runs: readonly Run[]): string[] {
    const { projector } = this;
    const ids = runs.flatMap((run) => (run.episodeId ? [] : (run.triggerId ?? this.#triggerOf(run) ?? [])));
    if (!ids.length) return [];
    const lastReply = projector.rows.findLastIndex((row) => row && !row.byPerson && !isByHost(row));
    return [...new Set(ids)].filter((id) => projector.positionOf(id)! > lastReply && !projector.episodeOf(id));
  }

  /** The same array as last time, unless a row has changed. */
  messages(live: string[] | undefined): MessageView[] {
    if (!this.#stale && sameJson(live, this.#live)) return this.#messages;
    this.#stale = false;
    this.#live = live;
    const [projected, messages] = [this.#projected, this.#messages];
    let byId: Map<string, MessageView> | undefined;
    const { projector, viewer } = this;
    this.#projected = withActivity(projector.messages(viewer, live), projector, viewer, this.#activity);
    for (const row of this.#streaming) this.#projected.push(projector.guest(row, viewer));
    const next = this.#projected.map((row, index) => {
      if (row === projected[index]) return messages[index];
      const marked = this.#gaps.has(row.id) ? { ...row, gapBefore: true } : row;
      if (row.id === projected[index]?.id) return sameJson(messages[index], marked) ? messages[index] : marked;
      const added = index >= projected.length && !byId;
      const before = added ? undefined : (byId ??= new Map(messages.map((each) => [each.id, each]))).get(row.id);
      return sameJson(before, marked) ? before! : marked;
    });
    if (next.length !== messages.length || next.some((row, index) => row !== messages[index])) this.#messages = next;
    return this.#messages;
  }

  #learn(trait: keyof HostTraits, holds: boolean): void {
    if (Boolean(this.#host[trait]) === holds) return;
    this.#host[trait] = holds;
    this.#startAgain();
  }

  #startAgain(): void {
    this.#projector = undefined;
    this.#stale = true;
  }

  /** A frame names no trigger: it is the last row before the run began that opens the run's thread, or is in it. */
  #triggerOf({ startedAt, parentId }: Run): string | undefined {
    const began = rankOf({ id: startedAt });
    if (began === undefined) return undefined;
    return this.#held.rows.findLast(({ source, id, rank }) => {
      if (rank > began || !isObject(source)) return false;
      const thread = readId(source.parentId);
      if (!parentId) return !thread;
      return id === parentId || (thread === parentId && (source.byPerson ?? source.channel === 'operator'));
    })?.id;
  }
}
