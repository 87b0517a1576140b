/** A list of lines, each known by a key. It never changes: a changed list is a new one. */
export interface Items {
  /** About how many lines there are. It may be more than there are, and is 0 only for an empty list. */
  readonly count: number;
  /** The line that grows, or after which new ones come. A reader who can see its end follows it. */
  readonly newest?: string;
  /** More lines are on their way, so a place that is missing now should not be given up. */
  readonly isArriving?: boolean;
  /** How far down the list a line is, from 0 up to `count`. */
  rankOf(key: string): number;
  /** The line at a rank, or the nearest before it. */
  keyAt(rank: number): string;
  /** The key itself, or the line that now stands for it, or undefined if nothing does. */
  find(key: string): string | undefined;
  next(key: string, step: 1 | -1): string | undefined;
  /** False for a line that others may yet come between and its neighbours, which cannot keep the reader's place. */
  isSteady?(key: string): boolean;
}

/** Up to `most` lines that come after or before a line, nearest first. */
export function walk(items: Items, from: string, step: 1 | -1, most: number): string[] {
  const keys: string[] = [];
  for (let key: string | undefined = from; keys.length < most && (key = items.next(key, step));) keys.push(key);
  return keys;
}

export const allKeysOf = (items: Items): string[] =>
  items.count ? [items.keyAt(0), ...walk(items, items.keyAt(0), 1, Infinity)] : [];
