import { fold } from './fold.js';

/** Whether so many insertions, deletions, changes or swaps of neighbours turn one word into the other. */
function isWithin(edits: number, a: string, b: string): boolean {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  if (same === a.length && same === b.length) return true;
  if (!edits) return false;
  const skipping = (ofA: number, ofB: number): boolean => isWithin(edits - 1, a.slice(same + ofA), b.slice(same + ofB));
  const swapped = a[same] === b[same + 1] && a[same + 1] === b[same];
  return skipping(1, 1) || skipping(1, 0) || skipping(0, 1) || (swapped && skipping(2, 2));
}

/** The choice that a folded word is likeliest a slip for, or the start of. Longer words may be further off. */
export function nearest<Choice extends string>(word: string, choices: readonly Choice[]): Choice | undefined {
  const within = (edits: number): Choice | undefined => choices.find((choice) => isWithin(edits, word, fold(choice)));
  if (word.length < 3) return undefined;
  return within(1) ?? choices.find((choice) => fold(choice).startsWith(word)) ?? within(word.length > 5 ? 2 : 0);
}
