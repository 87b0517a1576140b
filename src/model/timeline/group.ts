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
  readonly groupIndexes: readonly number[];
  /** The index of each episode's group, by the episode's id. */
  readonly episodeIndexes: ReadonlyMap<string, number>;
}

export const NO_GROUPS: Grouping = { groups: [], groupIndexes: [], episodeIndexes: new Map() };

/** Keeps the grouping of the rows before `from`, and adds a row for each of `episodeIds`. A loose row has no id. */
export function regroup(earlier: Grouping, from: number, episodeIds: readonly (string | undefined)[]): Grouping {
  const groups = earlier.groups.filter(({ positions }) => positions[0] < from);
  const groupIndexes = earlier.groupIndexes.slice(0, from);
  const episodeIndexes = new Map(earlier.episodeIndexes);
  for (const { episodeId } of earlier.groups.slice(groups.length)) episodeIndexes.delete(episodeId!);

  /** The positions of the groups that are ours to change. */
  const drafts = new Map<number, number[]>();
  const draft = (index: number, episodeId: string | undefined): number[] => {
    const positions = groups[index]?.positions.filter((position) => position < from) ?? [];
    groups[index] = { episodeId, index, positions };
    drafts.set(index, positions);
    if (episodeId !== undefined) episodeIndexes.set(episodeId, index);
    return positions;
  };
  for (const { index, episodeId, positions } of groups) if (positions.at(-1)! >= from) draft(index, episodeId);

  for (const episodeId of episodeIds) {
    const index = episodeId === undefined ? looseIndexIn(groups) : (episodeIndexes.get(episodeId) ?? groups.length);
    (drafts.get(index) ?? draft(index, episodeId)).push(groupIndexes.length);
    groupIndexes.push(index);
  }
  return { groups, groupIndexes, episodeIndexes };
}

/** A loose row joins the last group if that is loose too, and otherwise starts one. */
const looseIndexIn = (groups: readonly Group[]): number =>
  groups.length && groups.at(-1)!.episodeId === undefined ? groups.length - 1 : groups.length;
