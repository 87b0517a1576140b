// The arithmetic of which lines to draw. Distances are in pixels from the top of the list.
import { walk, type Items } from './items.js';
import type { Screen } from './scroller.js';

export interface Line {
  key: string;
  element: HTMLElement;
  top: number;
  bottom: number;
}

/** What is drawn, as last measured: an unbroken run of lines, between two rooms that stand for all the others. */
export interface Layout {
  items: Items;
  lines: Line[];
  above: number;
  below: number;
  width: number;
  height: number;
  /** The mean height of the lines seen so far. */
  lineHeight: number;
}

/** Browsers cap a box at 17 million pixels or so. Past this, each line that is not drawn gets less room. */
const TALLEST = 6e6;
/** A line is dropped when it is this many times the overscan from the screen. */
const KEPT = 2;

export const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(value, high));

/**
 * The longest scroll that is a step, which must pass over no line, and not a jump. A room is never smaller than this,
 * so no step can reach an end of the list before the lines there are drawn.
 */
export const strideOf = (screen: Screen): number => Math.max(2000, screen.height);

/** The room that stands for the lines before (-1) or after (1) a line. */
export function roomBeyond(
  { items, lineHeight }: Pick<Layout, 'items' | 'lineHeight'>,
  key: string,
  step: 1 | -1,
): number {
  if (!items.next(key, step)) return 0;
  const lines = step < 0 ? items.rankOf(key) : items.count - 1 - items.rankOf(key);
  return lines * Math.min(lineHeight, TALLEST / items.count);
}

/** The keys that cover a screen and `overscan` pixels round it, or undefined if those drawn do. */
export function cover(layout: Layout, screen: Screen, overscan: number, mayDrop: boolean): string[] | undefined {
  const { items, lines, above, below, height, lineHeight } = layout;
  // A list cannot scroll past its ends, so more of it may show than the screen's place says.
  const top = below ? screen.top : Math.min(screen.top, height - screen.height);
  const bottom = (above ? screen.top : Math.max(screen.top, 0)) + screen.height;
  const stride = strideOf(screen);

  const missing = ({ key }: Line, step: 1 | -1, spare: number): string[] => {
    const most = roomBeyond(layout, key, step) < stride ? Infinity : Math.ceil((overscan - spare) / lineHeight);
    return walk(items, key, step, most);
  };
  const before = missing(lines[0], -1, top - lines[0].top).reverse();
  const after = missing(lines.at(-1)!, 1, lines.at(-1)!.bottom - bottom);

  let [first, last] = [0, lines.length - 1];
  if (mayDrop) {
    const leavesRoom = (at: number, step: 1 | -1): boolean => roomBeyond(layout, lines[at].key, step) > stride * 1.5;
    while (!before.length && first < last && lines[first + 1].bottom < top - overscan * KEPT) first++;
    while (!after.length && first < last && lines[last - 1].top > bottom + overscan * KEPT) last--;
    if (!leavesRoom(first, -1)) first = 0;
    if (!leavesRoom(last, 1)) last = lines.length - 1;
  }
  if (!before.length && !after.length && last - first === lines.length - 1) return undefined;
  return [...before, ...lines.slice(first, last + 1).map(({ key }) => key), ...after];
}

/** A line this near those that are drawn is reached by drawing on. For any other, drawing starts afresh. */
const NEARBY = 20;

/** A run of lines round a key that has as many of the drawn ones as it can, wherever they have moved to. */
export function runRound(key: string, items: Items, drawn: readonly string[]): string[] {
  const start = drawn.length ? items.find(drawn[0]) : undefined;
  const at = drawn.includes(key) ? drawn.indexOf(key) : start ? items.rankOf(key) - items.rankOf(start) : Infinity;
  const [before, after] = at > -NEARBY && at < drawn.length + NEARBY ? [at, drawn.length - 1 - at] : [1, 2];
  return [...walk(items, key, -1, before).reverse(), key, ...walk(items, key, 1, after)];
}
