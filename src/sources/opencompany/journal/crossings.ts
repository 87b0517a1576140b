// What a referral's leg brings to the desk that it goes to. A private question is private there too, with its answers.
import { REFERRAL_AUTHOR } from '../../../model/rows/sentences.js';

export interface Leg {
  deskId: string;
  /** The agents whose next row there, outside any thread, is the leg's. */
  speakers: string[];
  /** Who may read it, if not everybody. */
  readers?: string[];
  /** On the way back, the agent who asked. */
  asker?: string;
}

const keysOf = ({ deskId, speakers }: Leg): string[] =>
  [...speakers, REFERRAL_AUTHOR].map((speaker) => `${deskId.toLowerCase()} ${speaker}`);

export class Crossings {
  /** By desk and speaker, oldest first. */
  readonly #expected = new Map<string, Set<Leg>>();
  readonly #privateThreads = new Map<string, Leg>();

  expect(leg: Leg): void {
    for (const key of keysOf(leg)) {
      const legs = this.#expected.get(key) ?? new Set<Leg>();
      // Of legs that cannot be told apart, a private one decides.
      for (const each of legs) if (!each.readers) legs.delete(each);
      this.#expected.set(key, legs.add(leg));
    }
  }

  /** No more of a leg will come. */
  end(leg: Leg): void {
    for (const key of keysOf(leg)) this.#expected.get(key)?.delete(leg);
  }

  /** The leg that a row belongs to. */
  take(deskId: string, id: string, speaker: unknown, parentId: string | undefined): Leg | undefined {
    const [leg] = this.#expected.get(`${deskId.toLowerCase()} ${speaker}`) ?? [];
    // Only the host's relay of an answer comes inside a thread.
    if (parentId !== undefined && !(leg?.asker && speaker === REFERRAL_AUTHOR))
      return this.#privateThreads.get(parentId);
    // A leg on its way out lasts until the answer starts back.
    if (leg?.asker) this.end(leg);
    if (leg?.readers) this.#privateThreads.set(id, leg);
    return leg;
  }
}
