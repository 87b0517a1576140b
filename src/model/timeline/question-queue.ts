/** Questions that wait for an answer, found by whom they were put to without looking at the others. */
export class QuestionQueue<Item> {
  readonly #all = new Set<Item>();
  readonly #byKey = new Map<string, Set<Item>>();

  add(item: Item, keys: readonly string[]): void {
    this.#all.add(item);
    for (const key of keys) this.#byKey.set(key, (this.#byKey.get(key) ?? new Set<Item>()).add(item));
  }

  delete(item: Item): void {
    this.#all.delete(item);
  }

  /** The two oldest under some of `keys`, or of all: enough to tell whether one waits alone. */
  firstTwo(keys?: readonly string[]): Item[] {
    const found = new Set<Item>();
    for (const items of keys?.flatMap((key) => this.#byKey.get(key) ?? []) ?? [this.#all]) {
      for (const item of items) {
        if (!this.#all.has(item)) items.delete(item);
        else if (found.add(item).size === 2) return [...found];
      }
    }
    return [...found];
  }
}
