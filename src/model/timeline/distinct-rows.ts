import { faultOf, noticeFor, readId, type Fields } from '../rows/read-row.js';
import type { MessageView } from '../rows/types.js';

/** The indexes that both lists have, and at which their items differ. */
export function changedIndexes(a: readonly unknown[], b: readonly unknown[]): number[] {
  const changed: number[] = [];
  const shared = Math.min(a.length, b.length);
  for (let index = 0; index < shared; index++) if (a[index] !== b[index]) changed.push(index);
  return changed;
}

const isCopyOf = (row: unknown, earlier: unknown): boolean =>
  !faultOf(row) && !faultOf(earlier) && readId((row as Fields).id) === readId((earlier as Fields).id);

/** A list with one row for each id: the last that was given, where the first stood. It never changes once made. */
export class DistinctRows {
  /** The caller's own objects, and a notice for each that cannot be read. */
  readonly sources: Fields[] = [];
  readonly notices: MessageView[] = [];

  readonly #given: readonly unknown[];
  /** A list that only adds to this one goes on filling the same map, so it may hold positions past our end. */
  readonly #positions = new Map<string, number>();
  /** For an id that was given more than once, the index of its last copy. */
  readonly #lastCopies = new Map<string, number>();

  /** What is known of an `earlier` list is not worked out again. */
  constructor(given: readonly unknown[], earlier?: DistinctRows) {
    this.#given = given.slice();
    const edited = earlier && earlier.#editedIn(given);
    if (edited) {
      this.sources = earlier.sources.slice();
      this.notices = earlier.notices.slice();
      this.#positions = earlier.#positions;
      this.#lastCopies = new Map(earlier.#lastCopies);
      for (const index of edited) this.#replace(index);
    }
    for (let index = edited ? earlier.#given.length : 0; index < given.length; index++) this.#add(index);
  }

  idAt(position: number): string {
    return readId(this.sources[position].id)!;
  }

  positionOf(id: string): number | undefined {
    const position = this.#positions.get(id);
    return position !== undefined && position < this.sources.length ? position : undefined;
  }

  /** The indexes at which `next` has newer copies of our rows, unless it does more than edit and append. */
  #editedIn(next: readonly unknown[]): number[] | undefined {
    const given = this.#given;
    if (next.length < given.length || this.#positions.size > this.sources.length) return undefined;
    const edited = changedIndexes(given, next);
    return edited.every((index) => isCopyOf(next[index], given[index])) ? edited : undefined;
  }

  #replace(index: number): void {
    const source = this.#given[index] as Fields;
    const id = readId(source.id)!;
    if ((this.#lastCopies.get(id) ?? index) === index) this.sources[this.#positions.get(id)!] = source;
  }

  #add(index: number): void {
    const given = this.#given[index];
    const cause = faultOf(given);
    if (cause) this.notices.push(noticeFor(given, index, cause));
    const source = (cause ? this.notices.at(-1) : given) as Fields;
    const id = readId(source.id)!;
    const known = this.#positions.get(id);
    if (known === undefined) this.#positions.set(id, this.sources.length);
    else this.#lastCopies.set(id, index);
    this.sources[known ?? this.sources.length] = source;
  }
}
