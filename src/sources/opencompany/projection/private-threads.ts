// What was said in private in each thread. An answer may come after a follow-up has begun another episode there.
import { audienceOf, isPrivate } from '../../../model/rows/privacy.js';
import type { MessageView } from '../../../model/rows/types.js';
import { deskKey, questionKeys } from '../../../model/timeline/referrals.js';
import { audienceAmong } from '../private-chats.js';
import type { HistoryRow } from './history-row.js';

export class PrivateThreads {
  readonly #writers = new Set<string>();
  /** The id of the first private row that mentions each desk, by thread and then by desk. */
  readonly #questions = new Map<string, Map<string, string>>();

  /** The readers of each private row that could start a thread, by its id. */
  readonly #roots = new Map<string, string[]>();
  /** The readers of a private question that is no thread's start, by its thread and each agent that it was put to. */
  readonly #asked = new Map<string, string[]>();

  /** The words with which each agent last ended a private exchange, by episode and agent. */
  readonly #answers = new Map<string, string>();

  /** Whether a row is the host's conclusion of an ask, which only says the answer again. */
  repeatsAnswer({ row, kind }: HistoryRow): boolean {
    if (!kind || !isPrivate(row)) return false;
    const key = `${row.episodeId} ${row.author}`;
    const repeats = kind === 'dm' && this.#answers.get(key) === row.text;
    if (kind === 'completeepisode') this.#answers.set(key, row.text);
    else this.#answers.delete(key);
    return repeats;
  }

  /** Makes a row that is still ours to change as private as the question that it may answer. */
  closeReply({ row, parentId, opens }: HistoryRow): void {
    if (isPrivate(row)) {
      const readers = [...new Set([...(row.byPerson ? [] : [row.author]), ...audienceOf(row)])];
      this.#roots.set(row.id, readers);
      if (opens) for (const agent of readers) this.#asked.set(`${parentId} ${agent}`, readers);
    } else if (this.#roots.size) {
      const key = `${parentId} ${row.author}`;
      const readers = this.#roots.get(parentId ?? '') ?? (row.byPerson ? undefined : this.#asked.get(key));
      if (readers) row.audience = audienceAmong(row, readers);
      // A reply to a message in no thread names no parent, so only the next one is taken for it.
      if (readers && parentId === undefined) this.#asked.delete(key);
    }
  }

  add(thread: string, row: MessageView): void {
    if (!isPrivate(row)) return;
    this.#writers.add(`${thread} ${row.author}`);
    for (const desk of questionKeys(row).filter((key) => key[0] === '#')) {
      const questions = this.#questions.get(thread) ?? new Map<string, string>();
      if (!questions.has(desk)) this.#questions.set(thread, questions.set(desk, row.id));
    }
  }

  hasWritten(thread: string, author: string): boolean {
    return this.#writers.has(`${thread} ${author}`);
  }

  /** The id of a private row that may have asked a desk. Without the desk's id, any such row may have. */
  questionTo(thread: string, deskId: string | undefined): string | undefined {
    const questions = this.#questions.get(thread);
    return deskId ? questions?.get(deskKey(deskId)) : questions?.values().next().value;
  }
}
