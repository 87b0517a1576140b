// What was said in private in each thread. An answer may come after a follow-up has begun another episode there.
import { isPrivate } from '../../../model/rows/privacy.js';
import type { MessageView } from '../../../model/rows/types.js';
import { deskKey, questionKeys } from '../../../model/timeline/referrals.js';

export class PrivateThreads {
  readonly #writers = new Set<string>();
  /** The id of the first private row that mentions each desk, by thread and then by desk. */
  readonly #questions = new Map<string, Map<string, string>>();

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
