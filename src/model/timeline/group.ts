/** An episode, or a run of loose rows. When one of its rows changes or moves, a new object takes its place. */
export interface Group {
  /** Loose rows have none. */
  readonly episodeId?: string;
  /** Its place among the timeline's groups. */
  readonly index: number;
  /** Where its rows stand among all rows, rising. */
  readonly positions: readonly number[];
}

/** Which rows stand together. */
export interface Grouping {
  /** In the order of their first rows. */
  readonly groups: readonly Group[];
  /** The index of each row's group, by the row's position. */
  readonly groupIndexes: Uint32Array;
  /** The index of each episode's group, by the episode's id. */
  readonly episodeIndexes: ReadonlyMap<string, number>;
}

export const NO_GROUPS: Grouping = { groups: [], groupIndexes: new Uint32Array(), episodeIndexes: new Map() };

/** Keeps the grouping of the rows before `from`, and adds a row for each of `episodeIds`. A loose row has no id. */
export function regroup(earlier: Grouping, from: number, episodeIds: readonly (string | undefined)[]): Grouping {
  const groups = earlier.groups.filter(({ positions }) => positions[0] < from);
  const groupIndexes = new Uint32Array(from + episodeIds.length);
  groupIndexes.set(earlier.groupIndexes.subarray(0, from));
  const kept = groups.length;
  const added = new Map<string, number>();
  const indexFor = (episodeId: string): number => {
    const index = earlier.episodeIndexes.get(episodeId) ?? kept;
    if (index < kept) return index;
    if (!added.has(episodeId)) added.set(episodeId, groups.length);
    return added.get(episodeId)!;
  };

  /** The positions of the groups that are ours to change. */
  const drafts = new Map<number, number[]>();
  const draft = (index: number, episodeId: string | undefined): number[] => {
    const positions = groups[index]?.positions.filter((position) => position < from) ?? [];
    groups[index] = { episodeId, index, positions };
    drafts.set(index, positions);
    return positions;
  };
  for (const { index, episodeId, positions } of groups) if (positions.at(-1)! >= from) draft(index, episodeId);

  episodeIds.forEach((episodeId, at) => {
    const index = episodeId === undefined ? looseIndexIn(groups) : indexFor(episodeId);
    (drafts.get(index) ?? draft(index, episodeId)).push(from + at);
    groupIndexes[from + at] = index;
  });
  return { groups, groupIndexes, episodeIndexes: reindexed(earlier, kept, added) };
}

/** The episodes of the first `kept` groups and the `added` ones. Most rows bring no episode, and then nothing is copied. */
function reindexed(
  { groups, episodeIndexes }: Grouping,
  kept: number,
  added: Map<string, number>,
): Grouping['episodeIndexes'] {
  const dropped = groups.slice(kept).filter(({ episodeId }) => episodeId !== undefined);
  const isSame =
    dropped.length === added.size && dropped.every(({ episodeId, index }) => added.get(episodeId!) === index);
  if (isSame) return episodeIndexes;
  const indexes = new Map(episodeIndexes);
  for (const { episodeId } of dropped) indexes.delete(episodeId!);
  for (const [episodeId, index] of added) indexes.set(episodeId, index);
  return indexes;
}

/** A loose row joins the last group if that is loose too, and otherwise starts one. */
const looseIndexIn = (groups: readonly Group[]): number =>
  groups.length && groups.at(-1)!.episodeId === undefined ? groups.length - 1 : groups.length;
