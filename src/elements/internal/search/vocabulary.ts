import { audienceOf } from '../../../model/rows/privacy.js';
import type { Timeline } from '../../../model/timeline/timeline.js';
import type { Viewer } from '../../../model/rows/types.js';

/** The agents and topics of the rows that a viewer sees, each in order of its first row. */
export class Cast {
  readonly #members = new Set<string>();
  readonly #topics = new Set<string>();
  /** Authors who are no agents, so that their rows need not be read either. */
  readonly #others = new Set<string>();
  #read = 0;

  constructor(
    readonly timeline: Timeline,
    readonly viewer: Viewer,
  ) {}

  get members(): string[] {
    this.#readOn();
    return [...this.#members];
  }

  get topics(): string[] {
    this.#readOn();
    return [...this.#topics];
  }

  #readOn(): void {
    const [members, topics] = [this.#members, this.#topics];
    for (; this.#read < this.timeline.size; this.#read++) {
      // To read every row would take too long, and most can bring nothing new.
      const { author, audience, topic, byPerson } = this.timeline.sourceAt(this.#read);
      const heard = !audience || (Array.isArray(audience) && audience.every((id) => members.has(id)));
      if ((byPerson || members.has(author) || this.#others.has(author)) && heard && (!topic || topics.has(topic)))
        continue;
      const row = this.timeline.rowAt(this.#read, this.viewer);
      if (row.byHost || !row.author) this.#others.add(row.author);
      else if (!row.byPerson && !row.referral) members.add(row.author);
      for (const id of audienceOf(row)) members.add(id);
      if (row.topic) topics.add(row.topic);
    }
  }
}
