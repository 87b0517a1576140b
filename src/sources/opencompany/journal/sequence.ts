// A journal's `seq` should only rise. One that was reset, or joined to another, uses its numbers again.
import { readId } from '../../../model/rows/read-row.js';

/** `repeated` is a line that came before. `restarted` is the first of some that use earlier lines' numbers. */
export type Arrival = 'next' | 'repeated' | 'restarted';

export class Sequence {
  /** Some record came after one that was written later. */
  isOutOfOrder = false;
  /** What each number's latest record said. */
  readonly #said = new Map<string | number, unknown>();
  /** How often each id has been used, where that is more than once. */
  readonly #uses = new Map<string, number>();
  #last = -1;
  #latestMillis = 0;
  #isReusing = false;

  get hasRestarted(): boolean {
    return this.#uses.size > 0;
  }

  /** The id that stands for the latest use of a number: `7`, then `7~2`. */
  readonly idFor = (id: string): string => (this.#uses.has(id) ? `${id}~${this.#uses.get(id)}` : id);

  /** The id that a number in the journal now stands for. */
  readonly idOf = (value: unknown): string | undefined => {
    const id = readId(value);
    return id && this.idFor(id);
  };

  /** From now on `id` means something new. */
  reuse(id: string): void {
    this.#uses.set(id, (this.#uses.get(id) ?? 1) + 1);
  }

  take(seq: string, said: unknown, atMillis = 0): Arrival {
    const number = Number(seq);
    const key = Number.isSafeInteger(number) ? number : seq;
    const [isKnown, isLater, rises] = [this.#said.has(key), atMillis > this.#latestMillis, number > this.#last];
    const goesOn = this.#isReusing && rises;
    this.#isReusing = isKnown && (goesOn || isLater || this.#said.get(key) !== said);
    this.isOutOfOrder ||= !isKnown && number < this.#last && !isLater;
    this.#said.set(key, said);
    this.#last = number;
    if (isLater) this.#latestMillis = atMillis;
    if (!this.#isReusing) return isKnown ? 'repeated' : 'next';
    this.reuse(seq);
    return goesOn ? 'next' : 'restarted';
  }
}
