// Format E's private lines. History has none, and a line names only its episode, which may show itself later.
import { readId, type Fields } from '../../../model/rows/read-row.js';
import { HiveEvents } from '../projection/hive-events.js';
import { orderBy } from '../projection/order.js';
import type { Session } from './feed.js';

export class DirectLines {
  /** The lines that no desk has taken, by id. */
  readonly #waiting = new Map<unknown, Fields>();
  readonly #events = new HiveEvents();
  /** How far each agent's lines have been read. */
  #cursors = new Map<string, string>();
  #from?: string;

  add(row: Fields): void {
    this.#waiting.set(row.id, row);
  }

  /** Offers each line, and forgets those that are taken. */
  offer(takes: (row: Fields) => boolean): void {
    for (const [id, row] of this.#waiting) if (takes(row)) this.#waiting.delete(id);
  }

  /** Reads the lines of some agents that come after the row `from`. */
  async read({ connection, signal }: Session, agents: readonly string[], from: string): Promise<void> {
    const cursors = new Map(from === this.#from ? this.#cursors : []);
    const lines: Fields[] = [];
    for (const agent of agents) {
      for (;;) {
        const after = cursors.get(agent) ?? from;
        const page = await connection.optionalList(
          `/agents/${encodeURIComponent(agent)}/messages?after=${after}`,
          signal,
        );
        const last = readId(page?.at(-1)?.seq);
        if (!last || last === after) break;
        lines.push(...page!);
        cursors.set(agent, last);
      }
    }
    this.#from = from;
    this.#cursors = cursors;
    for (const at of orderBy(lines, 'seq')) {
      const destination = { type: 'agent', id: lines[at].recipient };
      this.add(this.#events.take({ ...lines[at], type: 'hive_message', destination })!.row!);
    }
  }
}
