import type { Total } from '../timeline/usage.js';
import type { Wording } from './wording.js';

/** Tokens, then cost. With `isPart`, some rows were not there to count. */
export function usageLabels(total: Total | undefined, words: Wording, isPart = false): string[] {
  const { inputTokens, outputTokens, costUsd, lacksCost } = total ?? {};
  const count = (inputTokens ?? 0) + (outputTokens ?? 0);
  const atLeast = (figure: string, isBound?: boolean): string => (isBound ? words.say('atLeast', { figure }) : figure);
  return [
    (inputTokens ?? outputTokens) !== undefined &&
      words.say('tokens', { count, figure: atLeast(words.roughly(count), isPart) }),
    costUsd !== undefined && atLeast(words.dollars(costUsd), isPart || lacksCost),
  ].filter((label) => label !== false);
}
