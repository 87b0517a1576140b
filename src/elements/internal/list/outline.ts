// A view's lines, in the order shown: a header for each episode, and a line for each open row that is not shown elsewhere.
// It reads only the episodes that it is asked about.
import { lastWhere } from '../../../model/binary-search.js';
import { isShownElsewhere, type Episode } from '../../../model/timeline/episode.js';
import type { Group } from '../../../model/timeline/group.js';
import type { View } from '../view.js';
import type { Items } from '../virtualizer/items.js';

export const headerKey = (episodeId: string): string => `e${episodeId}`;
export const rowKey = (id: string): string => `r${id}`;
export const isHeaderKey = (key: string): boolean => key[0] === 'e';
export const idOfKey = (key: string): string => key.slice(1);

/** A group's place in the order shown, and a place among its rows as they are shown. -1 is its header. */
type Spot = [shown: number, row: number];

const firstRowOf = ({ episodeId }: Group): number => (episodeId === undefined ? 0 : -1);

export class Outline implements Items {
  readonly view: View;
  readonly count: number;
  readonly isArriving?: boolean;
  /** Oldest first. */
  readonly #groups: readonly Group[];
  /** The rank at which each group starts, in the order shown, and then the count. A row shown elsewhere has a rank too. */
  readonly #starts: Uint32Array;

  constructor(view: View) {
    this.view = view;
    this.isArriving = view.isArriving;
    this.#groups = view.found?.groups ?? view.timeline.groups;
    this.#starts = new Uint32Array(this.#groups.length + 1);
    for (let shown = 0; shown < this.#groups.length; shown++) {
      const group = this.#groupShown(shown);
      const rows = group.episodeId === undefined || view.isOpen(group.episodeId) ? group.positions.length : 0;
      this.#starts[shown + 1] = this.#starts[shown] + rows - firstRowOf(group);
    }
    this.count = this.#starts.at(-1)!;
  }

  /** The last line of the latest group. The results of a search, and a lone episode, are not followed. */
  get newest(): string | undefined {
    if (!this.count || this.view.found || !this.view.follows) return undefined;
    return this.keyAt(this.#starts[this.#flip(this.#groups.length - 1) + 1] - 1);
  }

  rankOf(key: string): number {
    const [shown, row] = this.#spotOf(key)!;
    return this.#starts[shown] + row - firstRowOf(this.#groupShown(shown));
  }

  keyAt(rank: number): string {
    return this.#lineFrom(Math.max(0, Math.min(rank, this.count - 1)), -1)!;
  }

  /** A row of a closed episode, or its trigger, is found at its header. A referral's row, or a folded sub-agent's, is found at the row above it. */
  find(key: string): string | undefined {
    const spot = this.#spotOf(key);
    if (!spot || isHeaderKey(key)) return spot && key;
    const episode = this.#episodeShown(spot[0]);
    const shown = this.view.hiddenBy(idOfKey(key)) ?? idOfKey(key);
    const id = episode?.shownUnder.get(shown) ?? shown;
    return episode && (episode.trigger?.id === id || !this.view.isOpen(episode.id))
      ? headerKey(episode.id)
      : rowKey(id);
  }

  next(key: string, step: 1 | -1): string | undefined {
    return this.#lineFrom(this.rankOf(key) + step, step);
  }

  /** Older rows will come between a partial episode's header and the rows under it. */
  isSteady(key: string): boolean {
    return !isHeaderKey(key) || !this.view.hasOlder || Boolean(this.view.episode(idOfKey(key))!.trigger);
  }

  /** The first line of a line's own group, or of the one before or after it. */
  groupStart(key: string, step: -1 | 0 | 1): string | undefined {
    const shown = this.#spotOf(key)![0] + step;
    return shown >= 0 && shown < this.#groups.length ? this.keyAt(this.#starts[shown]) : undefined;
  }

  groupOf(key: string): Group | undefined {
    const spot = this.#spotOf(key);
    return spot && this.#groupShown(spot[0]);
  }

  #flip(at: number): number {
    return this.view.newestFirst ? this.#groups.length - 1 - at : at;
  }

  #groupShown(shown: number): Group {
    return this.#groups[this.#flip(shown)];
  }

  #episodeShown(shown: number): Episode | undefined {
    const { episodeId } = this.#groupShown(shown);
    return episodeId === undefined ? undefined : this.view.episode(episodeId);
  }

  #spotOf(key: string): Spot | undefined {
    const { timeline } = this.view;
    const position = isHeaderKey(key) ? -1 : timeline.positionOf(idOfKey(key));
    if (position === undefined) return undefined;
    const whole = position < 0 ? timeline.episodeGroup(idOfKey(key)) : timeline.groupAt(position);
    if (!whole) return undefined;
    const at = lastWhere(this.#groups.length, (each) => this.#groups[each].index <= whole.index);
    if (this.#groups[at]?.index !== whole.index) return undefined;
    if (position < 0) return [this.#flip(at), -1];
    const { positions } = this.#groups[at];
    const row = lastWhere(positions.length, (each) => positions[each] <= position);
    return positions[row] === position
      ? [this.#flip(at), timeline.nestingOf(this.#groups[at])?.places[row] ?? row]
      : undefined;
  }

  /** The first line at or beyond a rank. */
  #lineFrom(from: number, step: 1 | -1): string | undefined {
    for (let rank = from; rank >= 0 && rank < this.count; rank += step) {
      const shown = lastWhere(this.#groups.length, (each) => this.#starts[each] <= rank);
      const group = this.#groupShown(shown);
      const row = rank - this.#starts[shown] + firstRowOf(group);
      if (row < 0) return headerKey(group.episodeId!);
      const { timeline } = this.view;
      const id = timeline.idAt(group.positions[timeline.nestingOf(group)?.order[row] ?? row]);
      if (!isShownElsewhere(id, this.#episodeShown(shown)) && !this.view.hiddenBy(id)) return rowKey(id);
    }
    return undefined;
  }
}
