// Finds an episode's rows by what they say, since a host folds lines into a row without their ids.
import { wordsOf } from '../../../model/i18n/labels.js';
import { mentionsIn } from '../../../model/rows/mentions.js';
import { isPrivate } from '../../../model/rows/privacy.js';
import { readHostFields, sourceOf } from '../../../model/rows/sentences.js';
import type { MessageView } from '../../../model/rows/types.js';
import { QuestionQueue } from '../../../model/timeline/question-queue.js';

const NO_ANSWER = 'no answer';
const keyOf = (speaker: string, words: string): string => `${speaker}\n${words.trim()}`;

/** The keys of a row that the host sent by itself. The host's sentence for an answer need not name its speaker. */
export function rowKeys(row: MessageView): string[] {
  const read = { ...row, ...readHostFields(row) };
  const relayed = read.byRelay ? read.relayed : undefined;
  if (relayed?.role === 'no-answer') return [NO_ANSWER];
  return [wordsOf(read), sourceOf(row)].map((words) => keyOf(relayed ? (relayed.agentId ?? '') : row.author, words));
}

/** The keys of the rows that a folded line may be a copy of. */
export const lineKeys = ({ author, text, referral }: MessageView): string[] => [
  keyOf(author, text),
  ...(referral ? [keyOf('', text)] : []),
  ...(referral?.role === 'no-answer' ? [NO_ANSWER] : []),
];

/** What a referral's row is under when the row that asked is not loaded. It names no row, so the answer stays closed. */
export const unloadedAsker = (rowId: string): string => `${rowId}:asker`;

export class Said {
  /** How many of the episode's rows have been added. */
  size = 0;
  readonly #byWords = new Map<string, MessageView>();
  readonly #byMention = new Map<string, MessageView>();
  /** The answers that the host has passed on, under no row yet. */
  readonly #unplaced = new QuestionQueue<MessageView>();

  add(row: MessageView): void {
    const keys = rowKeys(row);
    for (const key of keys) this.#byWords.set(key, row);
    const readers = row.audience ?? [];
    for (const mention of mentionsIn(sourceOf(row))) {
      if (!readers.includes(mention)) this.#byMention.set(keyOf(row.author, `${isPrivate(row)} ${mention}`), row);
    }
    const { under = unloadedAsker(row.id) } = row.referral ?? { under: '' };
    if (under === unloadedAsker(row.id) && readHostFields(row).byRelay) this.#unplaced.add(row, keys);
  }

  /** The latest row with a line's speaker and words. */
  sameAs(line: MessageView): MessageView | undefined {
    return lineKeys(line).flatMap((key) => this.#byWords.get(key) ?? [])[0];
  }

  /** An author's latest row that mentions one of `names`. A private one comes first. */
  mentioning(author: string, names: string[]): MessageView | undefined {
    const mentions = [true, false].flatMap((privately) => names.map((name) => `${privately} ${name}`));
    return mentions.flatMap((mention) => this.#byMention.get(keyOf(author, mention)) ?? [])[0];
  }

  /** Takes the id of the row in which the host has already passed on a line. */
  takeRelayed(line: MessageView): string | undefined {
    const copy = this.#unplaced.firstTwo(lineKeys(line)).find(({ id }) => id !== line.id);
    if (copy) this.#unplaced.delete(copy);
    return copy?.id;
  }
}
