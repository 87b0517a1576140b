// Sorts rows into episodes and loose runs. Sorting looks at every row, so it is exact; reading waits until asked.
import { PERSON, rowFor } from '../rows/privacy.js';
import { episodeIdOf, readId, readRow, type Fields, type Row } from '../rows/read-row.js';
import type { MessageView, Viewer } from '../rows/types.js';
import { changedIndexes, DistinctRows } from './distinct-rows.js';
import { nest, type Nesting } from './nesting.js';
import { readEpisode, type Episode } from './episode.js';
import { NO_GROUPS, regroup, type Group, type Grouping } from './group.js';
import { closedRows } from './closed-rows.js';
import type { Stubs } from './private-referrals.js';

export interface LooseRow {
  kind: 'row';
  row: Row;
}

export type TimelineEntry = Episode | LooseRow;

/** One episode's rows, and what each viewer has made of them. */
interface Readings {
  episodeId: string;
  sources: Fields[];
  mayBeCut: boolean;
  byViewer: Map<string, Episode>;
}

/** Kept by group, and by first row too, so that an episode which has only moved is still the same object. */
const readings = new WeakMap<Group | Fields, Readings>();

/** What each viewer may not read of a group's referrals and sub-agents. */
const closed = new WeakMap<Group, Map<string, Stubs>>();

const keyOf = (viewer: Viewer): string => (viewer.kind === 'agent' ? `@${viewer.id}` : viewer.kind);

/** Null for a group with no sub-agent. */
const nestings = new WeakMap<Group, Nesting | null>();

export const sameItems = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((item, at) => item === b[at]);

/** A desk's rows and their groups. It never changes: `with` makes the next one. */
export class Timeline {
  /** Oldest first. */
  readonly groups: readonly Group[];

  /** The positions whose rows are newer copies of those that the timeline before it had there. */
  readonly edited: readonly number[];

  readonly #rows: DistinctRows;
  readonly #grouping: Grouping;
  readonly #defaultEpisodeId?: string;

  /** `defaultEpisodeId` is the episode of rows that name none. Only `with` gives an `earlier` timeline. */
  constructor(rows: readonly unknown[] = [], defaultEpisodeId?: string, earlier?: Timeline) {
    this.#defaultEpisodeId = defaultEpisodeId;
    this.#rows = new DistinctRows(rows, earlier && earlier.#rows);
    const { edited = [], inPlace = 0 } = earlier ? this.#comparedWith(earlier) : {};
    this.edited = edited;
    this.#grouping = earlier
      ? this.#groupingAfter(earlier, inPlace)
      : regroup(NO_GROUPS, 0, this.#episodeIdsFrom(0, NO_GROUPS));
    this.groups = this.#grouping.groups;
  }

  /** How many distinct rows there are. */
  get size(): number {
    return this.#rows.sources.length;
  }

  /** The notices for rows that could not be read. */
  get notices(): readonly MessageView[] {
    return this.#rows.notices;
  }

  /** The timeline of `rows`. It shares each group of this one that has the same rows in the same places. */
  with(rows: readonly unknown[], defaultEpisodeId?: string): Timeline {
    return new Timeline(rows, defaultEpisodeId, defaultEpisodeId === this.#defaultEpisodeId ? this : undefined);
  }

  idAt(position: number): string {
    return this.#rows.idAt(position);
  }

  positionOf(id: string): number | undefined {
    return this.#rows.positionOf(id);
  }

  /** The caller's own object, whoever may read it. */
  sourceAt(position: number): MessageView {
    return this.#rows.sources[position] as unknown as MessageView;
  }

  /** A row as `viewer` may see it. */
  rowAt(position: number, viewer: Viewer): Row {
    return readRow(this.messageAt(position, viewer));
  }

  /** What the page's hooks get for a row: the caller's own object, or its stub. */
  messageAt(position: number, viewer: Viewer): MessageView {
    const row = readRow(this.sourceAt(position));
    const seen = this.#stubByOthersAt(position, row, viewer) ?? rowFor(row, viewer);
    return seen.elided ? seen : this.sourceAt(position);
  }

  groupAt(position: number): Group {
    return this.groups[this.#grouping.groupIndexes[position]];
  }

  episodeGroup(episodeId: string): Group | undefined {
    return this.groups[this.#grouping.episodeIndexes.get(episodeId) ?? -1];
  }

  /** Which of a group's rows stand under which, if any do. */
  nestingOf(group: Group): Nesting | undefined {
    if (!nestings.has(group)) {
      const { positions } = group;
      const rowAt = (position: number): { id: string; within?: string } => ({
        id: this.idAt(position),
        within: this.#withinAt(position),
      });
      nestings.set(group, positions.some((position) => this.#withinAt(position)) ? nest(positions.map(rowAt)) : null);
    }
    return nestings.get(group) ?? undefined;
  }

  /** Reads a group that has an `episodeId`, as `viewer` may see it. */
  episodeOf(group: Group, viewer: Viewer): Episode {
    const { episodeId, mayBeCut, byViewer } = readings.get(group) ?? this.#readingsOf(group);
    const key = keyOf(viewer);
    if (!byViewer.has(key)) {
      const rows = group.positions.map((position) => this.rowAt(position, viewer));
      byViewer.set(key, readEpisode(episodeId, rows, mayBeCut));
    }
    return byViewer.get(key)!;
  }

  entriesOf(group: Group, viewer: Viewer): TimelineEntry[] {
    if (group.episodeId !== undefined) return [this.episodeOf(group, viewer)];
    return group.positions.map((position) => ({ kind: 'row', row: this.rowAt(position, viewer) }));
  }

  /** Reads every group, oldest first. */
  entries(viewer: Viewer = PERSON): TimelineEntry[] {
    return this.groups.flatMap((group) => this.entriesOf(group, viewer));
  }

  #stubByOthersAt(position: number, row: Row, viewer: Viewer): MessageView | undefined {
    if (viewer.kind === 'person') return undefined;
    const [group, key] = [this.groupAt(position), keyOf(viewer)];
    const byViewer = closed.get(group) ?? new Map<string, Stubs>();
    if (!byViewer.has(key)) {
      const rows = group.positions.map((each) => readRow(this.sourceAt(each)));
      closed.set(group, byViewer.set(key, closedRows(rows, viewer, group.episodeId)));
    }
    return byViewer.get(key)!.get(row.id);
  }

  #readingsOf(group: Group): Readings {
    const [episodeId, sources] = [group.episodeId!, group.positions.map((position) => this.#rows.sources[position])];
    const known = readings.get(sources[0]);
    const mayBeCut = this.#mayBeCut(group);
    const isSame = known?.episodeId === episodeId && known.mayBeCut === mayBeCut && sameItems(known.sources, sources);
    const found = isSame ? known : { episodeId, sources, mayBeCut, byViewer: new Map() };
    readings.set(group, found).set(sources[0], found);
    return found;
  }

  /** An episode is not named for an absent row if an earlier row has its id, as when a page numbers both from 1. */
  #mayBeCut({ episodeId = '', positions }: Group): boolean {
    return (this.positionOf(episodeId) ?? Infinity) >= positions[0];
  }

  #withinAt(position: number): string | undefined {
    return readId(this.#rows.sources[position].within);
  }

  #namedAt(position: number): string | undefined {
    return episodeIdOf(this.#rows.sources[position]) ?? this.#defaultEpisodeId;
  }

  /** The episode of each row from a position on. A row that names none is a trigger, is with the row it is under, or is loose. */
  #episodeIdsFrom(from: number, { episodeIndexes, groups, groupIndexes }: Grouping): (string | undefined)[] {
    const named = Array.from({ length: this.size - from }, (_, at) => this.#namedAt(from + at));
    const namedLater = new Set(named);
    const isEpisode = (id: string): boolean =>
      namedLater.has(id) || groups[episodeIndexes.get(id) ?? -1]?.positions[0] < from;
    const above = (position: number): string | undefined => {
      const parent = this.positionOf(this.#withinAt(position) ?? '') ?? position;
      return parent < from
        ? groups[groupIndexes[parent]].episodeId
        : parent < position
          ? named[parent - from]
          : undefined;
    };
    for (const at of named.keys()) named[at] ??= [this.idAt(from + at)].find(isEpisode) ?? above(from + at);
    return named;
  }

  /** Sorts only the rows from the first that may be in another group than it was. */
  #groupingAfter(earlier: Timeline, inPlace: number): Grouping {
    const from = Math.min(this.#firstTriggerFor(inPlace), earlier.#firstTriggerFor(inPlace));
    const before = earlier.#grouping;
    const isSorted = from === this.size && from === earlier.size;
    const grouping = isSorted ? before : regroup(before, from, this.#episodeIdsFrom(from, before));

    const editedGroups = new Set(this.edited.map((position) => grouping.groupIndexes[position]));
    const groups = grouping.groups.map((group, index) => {
      if (editedGroups.has(index)) return { ...group };
      const was = earlier.groups[index];
      return group === was || this.#hasSameRows(group, earlier, was) ? was : group;
    });
    return { ...grouping, groups };
  }

  /** How many rows from the start have the ids and episodes that they had, and which of those are newer copies. */
  #comparedWith(earlier: Timeline): { inPlace: number; edited: number[] } {
    const changed = changedIndexes(this.#rows.sources, earlier.#rows.sources);
    const moved = changed.find(
      (at) =>
        this.idAt(at) !== earlier.idAt(at) ||
        this.#namedAt(at) !== earlier.#namedAt(at) ||
        this.#withinAt(at) !== earlier.#withinAt(at),
    );
    const inPlace = moved ?? Math.min(this.size, earlier.size);
    return { inPlace, edited: changed.filter((at) => at < inPlace) };
  }

  /** The first row that may be a trigger only because a row from `from` on names it, or else `from`. */
  #firstTriggerFor(from: number): number {
    let first = from;
    for (let position = from; first > 0 && position < this.size; position++) {
      const trigger = this.positionOf(this.#namedAt(position) ?? '') ?? first;
      if (trigger < first && this.#namedAt(trigger) === undefined) first = trigger;
    }
    return first;
  }

  #hasSameRows({ episodeId, positions }: Group, earlier: Timeline, was: Group | undefined): boolean {
    if (!was || was.episodeId !== episodeId || !sameItems(was.positions, positions)) return false;
    if (this.#mayBeCut(was) !== earlier.#mayBeCut(was)) return false;
    return positions.every((position) => this.sourceAt(position) === earlier.sourceAt(position));
  }
}
