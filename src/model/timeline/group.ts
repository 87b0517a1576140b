/** An episode, or a run of loose rows: where its rows stand among all rows. */
export class Group {
  size = 0;
  /** The timeline's revision when one of its rows was last replaced. */
  revision = 0;
  #first = 0;
  /** Listed only when asked for, or once the rows are not adjacent. Most groups of a long desk never are. */
  #listed?: number[];

  /** `index` is its place among the timeline's groups. */
  constructor(
    readonly episodeId: string | undefined,
    public index = -1,
  ) {}

  /** Rising. */
  get positions(): readonly number[] {
    return (this.#listed ??= Array.from({ length: this.size }, (_, at) => this.#first + at));
  }

  /** Takes the positions from `start` up to `end`, which come after all that it has. */
  add(start: number, end: number): void {
    if (!this.size) this.#first = start;
    if (this.#listed || start !== this.#first + this.size) {
      const listed = this.positions as number[];
      for (let position = start; position < end; position++) listed.push(position);
    }
    this.size += end - start;
  }

  /** The same group with only some of its rows. */
  only(positions: readonly number[]): Group {
    const part = new Group(this.episodeId, this.index);
    for (const position of positions) part.add(position, position + 1);
    return part;
  }
}
