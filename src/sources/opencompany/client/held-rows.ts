// The history rows that a feed holds: one for each id, in the host's order.
import { isObject, readId, type Fields } from '../../../model/rows/read-row.js';
import { sameJson } from '../../json.js';

export interface HeldRow {
  source: unknown;
  /** Its id, or what stands for one on a row that has none. */
  id: string;
  /** What it is sorted by. */
  rank: bigint;
}

export const idOf = (source: unknown): string | undefined => (isObject(source) ? readId(source.id) : undefined);

/** A host's ids are journal positions. `serve`, whose ids may be anything, sends each row's `position` too. */
export function rankOf(source: unknown): bigint | undefined {
  const rank = readId((source as Fields | null)?.position) ?? idOf(source) ?? '';
  return /^\d+$/.test(rank) ? BigInt(rank) : undefined;
}

/** The first row that a page can be asked to end before. A row made from another (`107:aside:0`) is the last resort. */
export const cursorOf = (page: readonly unknown[]): unknown =>
  page.find((row) => idOf(row) && rankOf(row) !== undefined) ?? page.find(idOf);

export class HeldRows {
  rows: HeldRow[] = [];
  readonly #byId = new Map<string, HeldRow>();

  has(id: string): boolean {
    return this.#byId.has(id);
  }

  /**
   * Takes a run of rows from one end of the history. A row with no rank stays beside its neighbour.
   * It gives the rows that a projector can go on with, or undefined if it must start again.
   */
  merge(page: readonly unknown[], end: 'older' | 'newer'): unknown[] | undefined {
    const ranks = page.map(rankOf);
    let rank = ranks.find((each) => each !== undefined) ?? this.rows.at(end === 'older' ? 0 : -1)?.rank ?? 0n;
    let last = this.rows.at(-1)?.rank ?? 0n;
    let inOrder = true;
    let neighbour = '';
    const added: HeldRow[] = [];
    const taken: unknown[] = [];
    page.forEach((source, index) => {
      rank = ranks[index] ?? rank;
      const id = (neighbour = idOf(source) ?? `${isObject(source) ? '' : neighbour} ${JSON.stringify(source)}`);
      const held = this.#byId.get(id);
      if (held && sameJson(held.source, source)) return;
      taken.push(source);
      if (held) {
        // Only a row that is projected already can change without changing how its neighbours read.
        inOrder &&= Boolean((source as Fields).projected);
        held.source = source;
        return;
      }
      inOrder &&= end === 'newer' && rank >= last;
      last = rank;
      added.push({ source, id, rank });
      this.#byId.set(id, added.at(-1)!);
    });
    if (inOrder) for (const row of added) this.rows.push(row);
    else
      this.rows = (end === 'older' ? added.concat(this.rows) : this.rows.concat(added)).sort((a, b) =>
        a.rank < b.rank ? -1 : +(a.rank > b.rank),
      );
    return inOrder ? taken : undefined;
  }
}
