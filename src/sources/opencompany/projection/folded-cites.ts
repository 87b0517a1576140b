// An agent cites an answer by the id that it had in the journal, which a history drops when it folds the answer.
import type { MessageView } from '../../../model/rows/types.js';

const isBetween = (...ids: (string | undefined)[]): boolean =>
  ids.every((id, at) => /^\d+$/.test(id ?? '') && (!at || BigInt(ids[at - 1]!) < BigInt(id!)));

export class FoldedCites {
  /** The ids of folded answers, by the ids that they had. */
  readonly #answers = new Map<string, string>();

  constructor(private readonly isLoaded: (id: string) => boolean) {}

  /** The answer among `lines` is the one missing row that their carrier cites from between the question and itself. */
  learn(carrier: MessageView, lines: MessageView[]): void {
    const answer = lines.findLast(({ referral }) => referral?.role === 'answer');
    const links = new Set([...(carrier.cites ?? []), carrier.target ?? '']);
    const missing = [...links].filter((id) => !this.isLoaded(id) && isBetween(answer?.referral!.under, id, carrier.id));
    if (missing.length === 1) this.#answers.set(missing[0], answer!.id);
    this.resolve(carrier);
  }

  /** Points the links of a row that is still ours to change at the folded answers that they mean. */
  resolve(row: MessageView): void {
    if (!this.#answers.size) return;
    const meant = (id: string): string => (this.isLoaded(id) ? id : (this.#answers.get(id) ?? id));
    if (row.target) row.target = meant(row.target);
    if (row.cites) row.cites = row.cites.map(meant);
  }
}
