import { lastWhere } from '../binary-search.js';

/**
 * Finds a row's position by its id. Ids are opaque, but hosts number their rows, and hashing 100,000 of them
 * costs more than drawing the first screen. So ids that rise are only listed, to be found by halving, and only
 * the others are hashed.
 */
export class IdIndex {
  /** The first so many positions all have rising ids. Only those after them need listing. */
  #unbroken = 0;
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
      if (position === this.#unbroken) this.#unbroken++;
      else this.#rising.push(position);
      return undefined;
    }
    const known = this.get(id);
    if (known === undefined) this.#others.set(id, position);
    return known;
  }

  get(id: string): number | undefined {
    return (+id <= this.#highest ? this.#findRising(id) : undefined) ?? this.#others.get(id);
  }

  #findRising(id: string): number | undefined {
    const number = +id;
    const nth = (at: number): number => (at < this.#unbroken ? at : this.#rising[at - this.#unbroken]);
    const position = nth(lastWhere(this.#unbroken + this.#rising.length, (at) => +this.#idAt(nth(at)) <= number));
    return position >= 0 && this.#idAt(position) === id ? position : undefined;
  }
}
