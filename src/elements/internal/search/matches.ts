// The rows of a timeline that match one query, kept up to date as rows come.
import { lastWhere } from '../../../model/binary-search.js';
import { matchGroup, type Query } from '../../../model/search/index.js';
import type { Group } from '../../../model/timeline/group.js';
import type { Timeline } from '../../../model/timeline/timeline.js';
import type { Viewer } from '../../../model/rows/types.js';

export class Matches {
  /** Each group's matching positions, rising. */
  #found = new Map<Group, number[]>();
  /** The groups still to search, the newest last. */
  #pending: Group[] = [];
  #timeline?: Timeline;

  constructor(
    readonly query: Query,
    readonly viewer: Viewer,
  ) {}

  /** Takes in new rows. Tells whether there is searching to do. */
  follow(timeline: Timeline): boolean {
    if (timeline === this.#timeline) return false;
    const searched = new Set(this.#timeline?.groups);
    for (const group of this.#pending) searched.delete(group);
    this.#carryOver(timeline);
    this.#pending = timeline.groups.filter((group) => !searched.has(group));
    this.#timeline = timeline;
    return true;
  }

  *work(): Generator<unknown> {
    for (let group; (group = this.#pending.at(-1)); this.#pending.pop()) {
      const positions: number[] = [];
      for (const position of matchGroup(this.#timeline!, group, this.viewer, this.query)) {
        if (position !== undefined) positions.push(position);
        yield;
      }
      if (positions.length) this.#found.set(group, positions.reverse());
      else this.#found.delete(group);
    }
  }

  has(position: number): boolean {
    const positions = this.#found.get(this.#timeline!.groupAt(position)) ?? [];
    return positions[lastWhere(positions.length, (at) => positions[at] <= position)] === position;
  }

  /** The groups to show, oldest first, and their matches. An episode shows whole; loose rows only where they match. */
  results(): { groups: Group[]; positions: number[][] } {
    const found = [...this.#found].sort(([a], [b]) => a.index - b.index);
    return {
      groups: found.map(([group, positions]) => (group.episodeId === undefined ? { ...group, positions } : group)),
      positions: found.map(([, positions]) => positions),
    };
  }

  /** What matched stays on screen until its group has been searched again, so the reader keeps their place. */
  #carryOver(timeline: Timeline): void {
    const before = this.#found;
    this.#found = new Map();
    for (const old of [...before.values()].flat()) {
      const position = timeline.positionOf(this.#timeline!.idAt(old));
      if (position === undefined) continue;
      const group = timeline.groupAt(position);
      if (!this.#found.has(group)) this.#found.set(group, []);
      this.#found.get(group)!.push(position);
    }
  }
}
