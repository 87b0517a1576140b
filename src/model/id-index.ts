import { lastWhere } from './halving.js';

/**
 * Finds a row's position by its id. Ids are opaque, but hosts number their rows, and hashing 100,000 of them
 * costs more than drawing the first screen. So ids that rise are only listed, to be found by halving, and only
 * the others are hashed.
 */
export class IdIndex {
  readonly #rising: number[] = [];
  readonly #others = new Map<string, number>();
  #highest = -1;
  readonly #idAt: (position: number) => string;

  constructor(idAt: (position: number) => string) {
    this.#idAt = idAt;
  }

  /** Records an id at a position, unless it is known: then it gives the position that the id already has. */
  add(id: string, position: number): number | undefined {
    const number = +id;
    if (number > this.#highest) {
      this.#highest = number;
      this.#rising.push(position);
      return undefined;
    }
    const known = this.get(id);
    if (known === undefined) this.#others.set(id, position);
    return known;
  }

  get(id: string): number | undefined {
    const number = +id;
    if (number <= this.#highest) {
      const position = this.#rising[lastWhere(this.#rising.length, (at) => +this.#idAt(this.#rising[at]) <= number)];
      if (position !== undefined && this.#idAt(position) === id) return position;
    }
    return this.#others.get(id);
  }
}
