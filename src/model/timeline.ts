// Sorts rows into episodes and loose runs. Sorting looks at every row, so it is exact; reading waits until asked.
import { readEpisode, type Episode } from './episode.js';
import { IdIndex } from './id-index.js';
import { PERSON, rowFor } from './privacy.js';
import { episodeIdOf, faultOf, noticeFor, readId, readRow, type Fields } from './read-row.js';
import type { MessageView, Viewer } from './types.js';

export interface LooseRow {
  kind: 'row';
  row: MessageView;
}

export type TimelineEntry = Episode | LooseRow;

/** An episode, or a run of loose rows. */
export interface Group {
  readonly episodeId?: string;
  /** Its place in `groups`. */
  index: number;
  /** Where its rows stand among all rows, rising. */
  readonly positions: number[];
}

/** Episodes by their first row, so that an unchanged one keeps its identity from one reading to the next. */
const episodes = new WeakMap<object, { sources: unknown[]; viewer: string; episode: Episode }>();

export const sameItems = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((item, index) => item === b[index]);

export class Timeline {
  /** Oldest first. */
  groups: Group[] = [];
  /** Rises when a row is replaced or the groups are made anew: whenever more has happened than that rows were added. */
  revision = 0;
  /** The notices for rows that could not be read. */
  readonly notices: MessageView[] = [];

  /** What was handed in, to tell whether the next array only adds to it. */
  #input: unknown[] = [];
  /** One object per id, as the caller gave it. */
  readonly #sources: Fields[] = [];
  readonly #episodeIds: (string | undefined)[] = [];
  readonly #ids = new IdIndex((position) => this.idAt(position));
  readonly #episodes = new Map<string, Group>();
  readonly #groupAt: Group[] = [];

  readonly #defaultEpisodeId?: string;

  /** `defaultEpisodeId` is the episode of rows that name none. */
  constructor(rows: readonly unknown[] = [], defaultEpisodeId?: string) {
    this.#defaultEpisodeId = defaultEpisodeId;
    this.#add(rows);
  }

  /** How many distinct rows there are. */
  get size(): number {
    return this.#sources.length;
  }

  /** This timeline, grown, if `rows` only adds to its end; otherwise a new one. */
  with(rows: readonly unknown[], defaultEpisodeId?: string): Timeline {
    const held = this.#input;
    let same = 0;
    while (same < held.length && held[same] === rows[same]) same++;
    const grows = same === held.length && rows.length >= same && defaultEpisodeId === this.#defaultEpisodeId;
    if (!grows) return new Timeline(rows, defaultEpisodeId);
    this.#add(rows);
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
    return this.#groupAt[position];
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

  #add(rows: readonly unknown[]): void {
    const from = this.size;
    const start = this.#input.length;
    let moved = false;
    for (let index = start; index < rows.length; index++) moved = this.#keep(rows[index], index) || moved;
    if (start) for (let index = start; index < rows.length; index++) this.#input.push(rows[index]);
    else this.#input = rows.slice();
    this.#sort(moved ? 0 : from);
  }

  /** Keeps a row, and tells whether it moved an earlier one to another episode. */
  #keep(given: unknown, index: number): boolean {
    const cause = faultOf(given);
    if (cause) this.notices.push(noticeFor(given, index, cause));
    const source = (cause ? this.notices.at(-1) : given) as Fields;
    const episodeId = episodeIdOf(source) ?? this.#defaultEpisodeId;
    const next = this.#sources.length;
    const position = this.#ids.add(readId(source.id)!, next) ?? next;
    if (position < next) this.revision++;
    const moved = position < next && this.#episodeIds[position] !== episodeId;
    this.#sources[position] = source;
    this.#episodeIds[position] = episodeId;
    return moved;
  }

  /** Puts the rows from a position on into their groups. */
  #sort(from: number): void {
    if (from === 0) {
      this.revision++;
      this.groups = [];
      this.#episodes.clear();
    }
    if (!this.#openEpisodes(from)) return this.#sort(0);
    let group: Group | undefined;
    for (let position = from; position < this.size; position++) {
      const episodeId = this.#episodeIds[position];
      if (episodeId === undefined) group = this.#episodes.get(this.idAt(position)) ?? this.#looseRun();
      else if (episodeId !== group?.episodeId) group = this.#episodes.get(episodeId)!;
      if (!group.positions.length) group.index = this.groups.push(group) - 1;
      group.positions.push(position);
      this.#groupAt[position] = group;
    }
  }

  /** Makes a group for each new episode. Fails if one's trigger has already been sorted as a loose row. */
  #openEpisodes(from: number): boolean {
    let last: string | undefined;
    for (let position = from; position < this.size; position++) {
      const episodeId = this.#episodeIds[position];
      if (episodeId === undefined || episodeId === last) continue;
      last = episodeId;
      if (this.#episodes.has(episodeId)) continue;
      const trigger = from ? (this.positionOf(episodeId) ?? from) : from;
      if (trigger < from && this.#episodeIds[trigger] === undefined) return false;
      this.#episodes.set(episodeId, { episodeId, index: -1, positions: [] });
    }
    return true;
  }

  #looseRun(): Group {
    const last = this.groups.at(-1);
    return last && last.episodeId === undefined ? last : { episodeId: undefined, index: -1, positions: [] };
  }
}

/** Groups rows into episodes and loose rows, oldest first. An unchanged episode is the same object each time. */
export function groupTimeline(rows: readonly MessageView[]): TimelineEntry[] {
  const timeline = new Timeline(rows);
  return timeline.groups.flatMap((group) => timeline.entriesOf(group, PERSON));
}
