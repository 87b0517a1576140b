// Numbers a desk's lines without reading its rows: a header for each episode, and a line for each row that is open.
import { lastWhere } from '../../../model/binary-search.js';
import type { Group } from '../../../model/timeline/group.js';
import type { Timeline } from '../../../model/timeline/timeline.js';

export const headerKey = (episodeId: string): string => `e${episodeId}`;
export const rowKey = (id: string): string => `r${id}`;
export const isHeaderKey = (key: string): boolean => key[0] === 'e';
export const idOfKey = (key: string): string => key.slice(1);

export interface Line {
  group: Group;
  /** The row's position in the timeline. A header has none. */
  position?: number;
}

const headersIn = (group: Group): number => (group.episodeId === undefined ? 0 : 1);

export class Outline {
  readonly count: number;
  readonly #timeline: Timeline;
  readonly #groups: readonly Group[];
  readonly #newestFirst: boolean;
  /** The first line of each group in the order shown, and then the count. */
  readonly #starts: Uint32Array;

  /** `groups` are some or all of the timeline's, oldest first. */
  constructor(
    timeline: Timeline,
    groups: readonly Group[],
    newestFirst: boolean,
    isOpen: (episodeId: string) => boolean,
  ) {
    this.#timeline = timeline;
    this.#groups = groups;
    this.#newestFirst = newestFirst;
    this.#starts = new Uint32Array(groups.length + 1);
    let count = 0;
    for (let shown = 0; shown < groups.length; shown++) {
      const { episodeId, positions } = groups[newestFirst ? groups.length - 1 - shown : shown];
      const size = positions.length;
      count += episodeId === undefined ? size : isOpen(episodeId) ? 1 + size : 1;
      this.#starts[shown + 1] = count;
    }
    this.count = count;
  }

  lineAt(index: number): Line {
    const shown = lastWhere(this.#starts.length - 1, (at) => this.#starts[at] <= index);
    const group = this.#groups[this.#flip(shown)];
    return { group, position: group.positions[index - this.#starts[shown] - headersIn(group)] };
  }

  keyAt(index: number): string {
    const { group, position } = this.lineAt(index);
    return position === undefined ? headerKey(group.episodeId!) : rowKey(this.#timeline.idAt(position));
  }

  /** A row of a closed episode is found at its header. */
  indexOf(key: string): number {
    const timeline = this.#timeline;
    const position = isHeaderKey(key) ? undefined : timeline.positionOf(idOfKey(key));
    const whole =
      position === undefined ? isHeaderKey(key) && timeline.episodeGroup(idOfKey(key)) : timeline.groupAt(position);
    if (!whole) return -1;
    const at = lastWhere(this.#starts.length - 1, (each) => this.#groups[each].index <= whole.index);
    const group: Group | undefined = this.#groups[at];
    if (group?.index !== whole.index) return -1;
    const [start, end] = this.#starts.subarray(this.#flip(at));
    const within =
      position === undefined ? -1 : lastWhere(group.positions.length, (each) => group.positions[each] <= position);
    return end - start === 1 ? start : start + Math.max(0, headersIn(group) + within);
  }

  /** The first line of the group before or after a line's own, or -1. */
  groupStart(index: number, step: -1 | 0 | 1): number {
    const shown = lastWhere(this.#starts.length - 1, (at) => this.#starts[at] <= index) + step;
    return shown < this.#starts.length - 1 ? (this.#starts[shown] ?? -1) : -1;
  }

  #flip(at: number): number {
    return this.#newestFirst ? this.#starts.length - 2 - at : at;
  }
}
