// The model: an invented desk's rows, and the lines that a reader should find as they scroll through it.
import type { MessageView } from '../../src/model/index.js';

export interface DeskPlan {
  rows: number;
  /** The rows in each episode, repeated. 0 is a row that is in none. */
  episodes: number[];
  /** The lines of text in each row, repeated. */
  heights: number[];
}

export type Order = 'newest-first' | 'oldest-first';
export type Expand = 'latest' | 'all' | 'none';
export type Arrival = 'turn' | 'episode' | 'loose';

/** Every fifth row has it. */
export const SOUGHT = 'kiwi';
const MOVES = ['propose', 'evidence', undefined, 'support', 'object'] as const;
const WRAPPING = 'This sentence is long enough to wrap in one way on a phone and in another on a desktop. '.repeat(2);

const textOf = (id: number, height: number): string =>
  [`Row ${id}.${id % 5 ? '' : ` ${SOUGHT}`}`, WRAPPING, ...Array.from({ length: height }, (_, at) => `Line ${at}.`)]
    .slice(0, height)
    .join('\n');

export class Desk {
  readonly rows: MessageView[] = [];
  /** What the reader opened or closed. */
  readonly #choices = new Map<string, boolean>();
  /** An episode that was open for being the latest may stay so, or close out of sight. */
  readonly #onceLatest = new Set<string>();

  constructor(
    readonly plan: DeskPlan,
    readonly order: Order,
    private expand: Expand,
  ) {
    for (let at = 0; this.rows.length < plan.rows; at++) {
      const length = Math.min(plan.episodes[at % plan.episodes.length], plan.rows - this.rows.length);
      this.#add(length ? 'episode' : 'loose');
      for (let turn = 1; turn < length; turn++) {
        this.#add('turn', turn === length - 1 && this.rows.length < plan.rows - 1);
      }
    }
  }

  append(kind: Arrival, count: number): MessageView[] {
    this.#onceLatest.add(this.#latest);
    return Array.from({ length: count }, (_, at) => this.#add(at && kind === 'episode' ? 'turn' : kind));
  }

  grow(id: string, lines: number): MessageView {
    const row = this.row(id);
    return (this.rows[+id - 1] = { ...row, text: row.text + '\nMore.'.repeat(lines) });
  }

  row(id: string): MessageView {
    return this.rows[+id - 1];
  }

  choose(episodeId: string, open: boolean): void {
    this.#choices.set(episodeId, open);
  }

  chooseAll(open: boolean): void {
    this.#choices.clear();
    this.expand = open ? 'all' : 'none';
  }

  /** Undefined where either is right. */
  isOpen(episodeId: string): boolean | undefined {
    if (this.#choices.has(episodeId)) return this.#choices.get(episodeId);
    if (this.expand !== 'latest') return this.expand === 'all';
    return episodeId === this.#latest || (this.#onceLatest.has(episodeId) ? undefined : false);
  }

  /** The names of the lines of the rows from `oldest` on, from the top down. An episode's question is in its header. */
  lines(oldest: number, isOpen: (episodeId: string) => boolean): string[] {
    const groups: string[][] = [];
    this.rows.slice(oldest - 1).forEach(({ id, episodeId }, at, rows) => {
      if (!at || episodeId !== rows[at - 1].episodeId) groups.push(episodeId ? [`episode ${episodeId}`] : []);
      if (!episodeId || (id !== episodeId && isOpen(episodeId))) groups.at(-1).push(`row ${id}`);
    });
    return (this.order === 'newest-first' ? groups.reverse() : groups).flat();
  }

  get #latest(): string | undefined {
    return this.rows.findLast(({ episodeId }) => episodeId)?.episodeId;
  }

  #add(kind: Arrival, isReport = false): MessageView {
    const id = this.rows.length + 1;
    const fields = {
      loose: {},
      episode: { episodeId: `${id}`, author: 'Dana', byPerson: true },
      turn: {
        episodeId: this.rows.at(-1)?.episodeId,
        ...(isReport ? { outcome: 'completed' as const } : { hiveMove: MOVES[id % MOVES.length] }),
      },
    }[kind];
    const text = textOf(id, this.plan.heights[id % this.plan.heights.length]);
    this.rows.push({ id: `${id}`, author: ['ada', 'bo', 'cy'][id % 3], text, atMillis: 1e12 + id * 1000, ...fields });
    return this.rows.at(-1);
  }
}
