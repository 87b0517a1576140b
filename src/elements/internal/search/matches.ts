// The rows of a timeline that match one query, kept up to date as rows come.
import { lastWhere } from '../../../model/binary-search.js';
import type { Viewer } from '../../../model/rows/types.js';
import { findTerms, matchGroup, type Query } from '../../../model/search/index.js';
import type { Group } from '../../../model/timeline/group.js';
import type { Timeline } from '../../../model/timeline/timeline.js';
import type { Found, Highlighter } from '../view.js';
import { markTerms } from './marks.js';

export interface Results extends Found {
  /** Each found group's matches, oldest first. An episode that is found as a whole has one, its first row. */
  positions: readonly (readonly number[])[];
}

export class Matches {
  readonly #query: Query;
  readonly #viewer: Viewer;
  readonly #highlighter: Highlighter;
  readonly #searched = new WeakSet<Group>();
  /** Each group's matching positions, rising. */
  #found = new Map<Group, number[]>();
  #timeline?: Timeline;

  /** `earlier` had the same words to find. Its matches stand until they have been searched again. */
  constructor(query: Query, viewer: Viewer, earlier?: Matches) {
    this.#query = query;
    this.#viewer = viewer;
    this.#highlighter = earlier
      ? earlier.#highlighter
      : { mark: (content) => markTerms(content, query), finds: (text) => findTerms(text, query).length > 0 };
    if (earlier) [this.#found, this.#timeline] = [earlier.#found, earlier.#timeline];
  }

  /** Takes in new rows, and gives the work of searching the groups that changed, the newest first. */
  follow(timeline: Timeline): Generator<unknown> {
    this.#carryOver(timeline);
    this.#timeline = timeline;
    return this.#search(timeline);
  }

  results(): Results {
    const [timeline, byGroup] = [this.#timeline!, new Map(this.#found)];
    const { listsEpisodes } = this.#query;
    const found = [...byGroup].sort(([a], [b]) => a.index - b.index);
    return {
      groups: found.map(([group, positions]) => (group.episodeId === undefined ? { ...group, positions } : group)),
      positions: found.map(([, positions]) => positions),
      highlighter: this.#highlighter,
      listsEpisodes,
      has(position) {
        if (listsEpisodes) return false;
        const positions = byGroup.get(timeline.groupAt(position)) ?? [];
        return positions[lastWhere(positions.length, (at) => positions[at] <= position)] === position;
      },
    };
  }

  *#search(timeline: Timeline): Generator<unknown> {
    for (const group of timeline.groups.toReversed()) {
      if (this.#searched.has(group)) continue;
      const positions: number[] = [];
      for (const position of matchGroup(timeline, group, this.#viewer, this.#query)) {
        if (position !== undefined) positions.push(position);
        yield;
      }
      this.#searched.add(group);
      if (positions.length) this.#found.set(group, positions.reverse());
      else this.#found.delete(group);
    }
  }

  /** What matched stays on screen until its new group has been searched, so the reader keeps their place. */
  #carryOver(timeline: Timeline): void {
    const replaced = [...this.#found].filter(([group]) => timeline.groups[group.index] !== group);
    for (const [group] of replaced) this.#found.delete(group);
    const ids = replaced.flatMap(([, positions]) => positions.map((position) => this.#timeline!.idAt(position)));
    for (const position of ids.flatMap((id) => timeline.positionOf(id) ?? []).sort((a, b) => a - b)) {
      const group = timeline.groupAt(position);
      if (!this.#found.has(group)) this.#found.set(group, []);
      this.#found.get(group)!.push(position);
    }
  }
}
