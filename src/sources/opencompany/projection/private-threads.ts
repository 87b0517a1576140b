// What was said in private in each thread. An answer may come after a follow-up has begun another episode there.
import { isPrivate } from '../../../model/rows/privacy.js';
import type { MessageView } from '../../../model/rows/types.js';
import { questionKeys } from '../../../model/timeline/referrals.js';

export class PrivateThreads {
  readonly #writers = new Set<string>();
  /** The ids of the private rows that mention a desk and have had no answer, by thread and then by desk. */
  readonly #questions = new Map<string, Map<string, string>>();

  add(thread: string, row: MessageView): void {
    if (!isPrivate(row)) return;
    this.#writers.add(`${thread} ${row.author}`);
    for (const desk of questionKeys(row).filter((key) => key[0] === '#'))
      this.#questions.set(thread, (this.#questions.get(thread) ?? new Map<string, string>()).set(desk, row.id));
  }

  hasWritten(thread: string, author: string): boolean {
    return this.#writers.has(`${thread} ${author}`);
  }

  /** Takes the id of a private question to one of `desks`. Without them, to any. */
  takeQuestion(thread: string, desks?: string[]): string | undefined {
    const questions = this.#questions.get(thread);
    const desk = desks ? desks.find((key) => questions?.has(key)) : questions?.keys().next().value;
    const id = questions?.get(desk ?? '');
    questions?.delete(desk ?? '');
    return id;
  }
}
