// Sorts rows into episodes and loose runs. Sorting looks at every row, so it is exact; reading waits until asked.
import { readEpisode, type Episode } from './episode.js';
import { Group } from './group.js';
import { lastWhere } from '../binary-search.js';
import { IdIndex } from './id-index.js';
import { PERSON, rowFor } from '../rows/privacy.js';
import { episodeIdOf, faultOf, namedEpisode, noticeFor, readId, readRow, type Fields } from '../rows/read-row.js';
import type { MessageView, Viewer } from '../rows/types.js';

export interface LooseRow {
  kind: 'row';
  row: MessageView;
}

export type TimelineEntry = Episode | LooseRow;

/** Episodes by their first row, so that an unchanged one keeps its identity from one reading to the next. */
const episodes = new WeakMap<object, { sources: unknown[]; viewer: string; episode: Episode }>();

/** The first index from `from` on where `b` has another item than `a`, or the length of `a`. */
function nextChange(a: readonly unknown[], b: readonly unknown[], from = 0): number {
  let at = from;
  while (at < a.length && a[at] === b[at]) at++;
  return at;
}

export const sameItems = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && nextChange(a, b) === a.length;

export class Timeline {
  /** Oldest first. */
  groups: Group[] = [];
  /** Rises when a row is replaced or the groups are made anew: whenever more has happened than that rows were added. */
  revision = 0;
  /** The notices for rows that could not be read. */
  readonly notices: MessageView[] = [];

  /** One object per id, as the caller gave it. */
  readonly #sources: Fields[];
  /** What was handed in, to tell whether the next array only adds to it. It is `#sources` until they differ. */
  #input: unknown[];
  readonly #ids = new IdIndex((position) => this.idAt(position));
  readonly #episodes = new Map<string, Group>();
  /** Where each stretch of one group's rows starts, and whose it is. */
  #starts: number[] = [];
  #owners: Group[] = [];

  readonly #defaultEpisodeId?: string;

  /** `defaultEpisodeId` is the episode of rows that name none. */
  constructor(rows: readonly unknown[] = [], defaultEpisodeId?: string) {
    this.#defaultEpisodeId = defaultEpisodeId;
    this.#input = this.#sources = rows.slice() as Fields[];
    this.#take(rows, 0);
  }

  /** How many distinct rows there are. */
  get size(): number {
    return this.#sources.length;
  }

  /** This timeline, if `rows` only adds to its end or has newer copies of its rows; otherwise a new one. */
  with(rows: readonly unknown[], defaultEpisodeId?: string): Timeline {
    const held = this.#input;
    let fits = rows.length >= held.length && defaultEpisodeId === this.#defaultEpisodeId;
    for (let at = 0; fits && (at = nextChange(held, rows, at)) < held.length; at++)
      fits = this.#swap(at, rows[at] as Fields);
    if (!fits) return new Timeline(rows, defaultEpisodeId);
    const from = this.size;
    for (const row of rows.slice(held.length)) this.#sources.push(row as Fields);
    this.#take(rows, from);
    return this;
  }

  idAt(position: number): string {
    return readId(this.#sources[position].id)!;
  }

  positionOf(id: string): number | undefined {
    return this.#ids.get(id);
  }

  /** The caller's own object. */
  sourceAt(position: number): MessageView {
    return this.#sources[position] as unknown as MessageView;
  }

  rowAt(position: number, viewer: Viewer): MessageView {
    return rowFor(readRow(this.#sources[position]), viewer);
  }

  groupAt(position: number): Group {
    return this.#owners[lastWhere(this.#starts.length, (at) => this.#starts[at] <= position)];
  }

  episodeGroup(episodeId: string): Group | undefined {
    return this.#episodes.get(episodeId);
  }

  /** Reads a group that has an `episodeId`, as `viewer` may see it. */
  episodeOf({ episodeId, positions }: Group, viewer: Viewer): Episode {
    const sources = positions.map((position) => this.#sources[position]);
    const viewerKey = viewer.kind === 'agent' ? `@${viewer.id}` : viewer.kind;
    const known = episodes.get(sources[0]);
    if (known?.viewer === viewerKey && known.episode.id === episodeId && sameItems(known.sources, sources)) {
      return known.episode;
    }
    const episode = readEpisode(
      episodeId!,
      positions.map((position) => this.rowAt(position, viewer)),
    );
    episodes.set(sources[0], { sources, viewer: viewerKey, episode });
    return episode;
  }

  entriesOf(group: Group, viewer: Viewer): TimelineEntry[] {
    if (group.episodeId !== undefined) return [this.episodeOf(group, viewer)];
    return group.positions.map((position) => ({ kind: 'row', row: this.rowAt(position, viewer) }));
  }

  #episodeIdAt(position: number): string | undefined {
    return episodeIdOf(this.#sources[position]) ?? this.#defaultEpisodeId;
  }

  /** Checks and sorts the rows just put at the end of `#sources`. A long desk's rows are not in the cache, so it is one pass. */
  #take(rows: readonly unknown[], from: number): void {
    const [sources, ids, { revision }] = [this.#sources, this.#ids, this];
    const [offset, faults] = [rows.length - sources.length, this.notices.length];
    const starts: number[] = [];
    let size = from;
    let moved = false;
    let named: unknown = starts;
    for (let at = from; at < sources.length; at++) {
      const cause = faultOf(sources[at]);
      const source = cause ? this.#notice(sources[at], at + offset, cause) : sources[at];
      const known = ids.add(readId(source.id)!, size);
      if (known !== undefined) moved = this.#replace(known, source) || moved;
      else {
        if (named !== (named = namedEpisode(source))) starts.push(size);
        sources[size++] = source;
      }
    }
    sources.length = size;
    if (this.#input !== sources || this.revision > revision || this.notices.length > faults) this.#input = rows.slice();
    if (moved || !this.#sort(starts)) this.#sortAgain();
  }

  #notice(given: unknown, index: number, cause: string): Fields {
    this.notices.push(noticeFor(given, index, cause));
    return this.notices.at(-1) as unknown as Fields;
  }

  /** Takes a newer copy of the row at an index, as a page that streams a reply sends for each word. */
  #swap(index: number, row: Fields): boolean {
    const isCopy = this.#input === this.#sources && !faultOf(row) && readId(row.id) === this.idAt(index);
    return isCopy && namedEpisode(row) === namedEpisode(this.#sources[index]) && !this.#replace(index, row);
  }

  /** Tells whether the row has moved to another episode. */
  #replace(position: number, source: Fields): boolean {
    const was = this.#episodeIdAt(position);
    this.#sources[position] = source;
    this.revision++;
    if (this.groups.length) this.groupAt(position).revision = this.revision;
    return was !== this.#episodeIdAt(position);
  }

  /**
   * Puts the last rows into their groups. `starts` are where the episode that they name changes.
   * Fails if a new episode's trigger has already been sorted as a loose row.
   */
  #sort(starts: number[]): boolean {
    const [from] = starts;
    const owners = starts.map((start) => this.#open(this.#episodeIdAt(start)));
    if (from && owners.some((group) => group && !group.size && this.#isLoose(group.episodeId!, from))) return false;
    for (let at = 0; at < starts.length; at++) {
      const group = owners[at];
      const end = starts[at + 1] ?? this.size;
      if (group) this.#give(group, starts[at], end);
      else for (let each = starts[at]; each < end; each++) this.#give(this.#groupOfUnnamed(each), each, each + 1);
    }
    return true;
  }

  #sortAgain(): void {
    this.revision++;
    [this.groups, this.#starts, this.#owners] = [[], [], []];
    this.#episodes.clear();
    this.#sort([...this.#sources.keys()]);
  }

  #open(episodeId: string | undefined): Group | undefined {
    if (episodeId === undefined) return undefined;
    let group = this.#episodes.get(episodeId);
    if (!group) this.#episodes.set(episodeId, (group = new Group(episodeId)));
    return group;
  }

  /** Whether a row before a position was sorted as loose. */
  #isLoose(id: string, before: number): boolean {
    const position = this.positionOf(id) ?? before;
    return position < before && this.#episodeIdAt(position) === undefined;
  }

  #give(group: Group, start: number, end: number): void {
    if (!group.size) group.index = this.groups.push(group) - 1;
    group.add(start, end);
    if (this.#owners.at(-1) === group) return;
    this.#starts.push(start);
    this.#owners.push(group);
  }

  /** A row that names no episode is the trigger of one, or loose. */
  #groupOfUnnamed(position: number): Group {
    const last = this.groups.at(-1);
    return (
      this.#episodes.get(this.idAt(position)) ?? (last && last.episodeId === undefined ? last : new Group(undefined))
    );
  }
}

/** Groups rows into episodes and loose rows, oldest first. An unchanged episode is the same object each time. */
export function groupTimeline(rows: readonly MessageView[]): TimelineEntry[] {
  const timeline = new Timeline(rows);
  return timeline.groups.flatMap((group) => timeline.entriesOf(group, PERSON));
}
