export type Expand = 'latest' | 'all' | 'none';

/** Which episodes are open: the reader's choice where there is one, else the rule. */
export class Openness {
  rule: Expand = 'latest';
  latest?: string;
  /** While there is a search, what it finds is open, and the reader's choices are kept apart from those outside it. */
  #searching?: Map<string, boolean>;
  readonly #chosen = new Map<string, boolean>();
  /** Episodes that were on screen when a newer one became the latest. */
  readonly #lingering = new Set<string>();

  isOpen(episodeId: string): boolean {
    if (this.#searching) return this.#searching.get(episodeId) ?? true;
    const chosen = this.#chosen.size ? this.#chosen.get(episodeId) : undefined;
    return (
      chosen ??
      (this.rule === 'latest' ? episodeId === this.latest || this.#lingering.has(episodeId) : this.rule === 'all')
    );
  }

  choose(episodeId: string, open: boolean): void {
    (this.#searching ?? this.#chosen).set(episodeId, open);
  }

  /** A rule that overrides every choice so far. */
  reset(rule: Expand): void {
    this.rule = rule;
    this.#chosen.clear();
    this.#lingering.clear();
    this.#searching?.clear();
  }

  setLatest(episodeId: string | undefined, isOnScreen: (episodeId: string) => boolean): void {
    if (this.latest !== undefined && this.latest !== episodeId && this.isOpen(this.latest) && isOnScreen(this.latest))
      this.#lingering.add(this.latest);
    this.latest = episodeId;
  }

  setSearching(searching: boolean): void {
    this.#searching = searching ? new Map() : undefined;
  }
}
