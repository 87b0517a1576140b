export type Direction = 'ltr' | 'rtl';

/** Unicode's blocks for right-to-left scripts. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const LETTER = /\p{L}/u;
const ADDRESS = /\bhttps?:\S+/g;

export const hasRightToLeft = (text: string): boolean => RIGHT_TO_LEFT.test(text);

/** The direction of most of a text's letters, or undefined if it has none. `dir="auto"` goes by the first alone. */
export function directionOf(text: string): Direction | undefined {
  if (!hasRightToLeft(text)) return LETTER.test(text) ? 'ltr' : undefined;
  const letters = [...text.replace(ADDRESS, '')].filter((character) => LETTER.test(character));
  return letters.filter(hasRightToLeft).length * 2 >= letters.length ? 'rtl' : 'ltr';
}

/** Whether a browser that goes by each line's first letter would lay every line out rightly. */
export const startsTellAll = (text: string): boolean =>
  text.split('\n').every((line) => directionOf(LETTER.exec(line)?.[0] ?? '') === directionOf(line));
