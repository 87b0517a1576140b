// The arithmetic of a window on a list. No DOM.
import type { View } from '../virtualizer/scroller.js';

export interface Placed {
  key: string;
  top: number;
  bottom: number;
  /** Whether the reader's place may be kept by it. */
  steady: boolean;
}

/** What is drawn, as last measured. Distances are from the top of the content. */
export interface Layout {
  /** How many lines the list had, and the first that is drawn. */
  count: number;
  start: number;
  placed: Placed[];
  width: number;
  height: number;
  /** The room kept for the lines that are not drawn. */
  above: number;
  below: number;
}

/** A place to be. */
export type Spot =
  | { at: 'start' }
  /** `gap` is how far the screen may reach past the end. */
  | { at: 'end'; gap: number }
  /** `offset` is how far below the top of the screen the line is. A line that is not drawn has no key yet. */
  | { at: 'line'; key?: string; index: number; offset: number };

/** In pixels beyond the screen: when to draw more on a side, and how far to draw then. */
export interface Reach {
  up: number;
  down: number;
  most: number;
}

export type Range = [start: number, end: number];

/** Scroll offsets are rounded, so this near an end is at it. */
const NEAR = 3;
/** Lines this far from the screen are dropped, when the DOM has to change anyway or they are many. */
const KEPT = 400;
const TOO_FAR = 3600;
const MOST_AT_ONCE = 60;

export const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(value, high));
export const endOf = ({ start, placed }: Layout): number => start + placed.length;

/** Names the place that a view shows. At `liveEdge` the place is the end itself, whatever comes there. */
export function spotOf(layout: Layout, view: View, liveEdge?: 'start' | 'end'): Spot {
  const { count, start, placed, height, above, below } = layout;
  const [top, bottom, end] = [view.top, view.top + view.height, endOf(layout)];
  if (!placed.length || bottom < -above) return { at: 'start' };
  if (top > height + below) return { at: 'end', gap: Infinity };
  if (end < count ? bottom >= height + below - NEAR : bottom >= height - NEAR && liveEdge === 'end') {
    return { at: 'end', gap: Math.max(0, bottom - height - (end < count ? below : 0)) };
  }
  if (top <= NEAR - above && (start > 0 || liveEdge !== 'end')) return { at: 'start' };

  const shown = placed.filter((line) => line.bottom > top && line.top < bottom);
  const line =
    shown.find((each) => each.steady && each.top >= top - 1 && each.top < top + view.height / 2) ?? shown.at(0);
  if (line) return { at: 'line', key: line.key, index: start + placed.indexOf(line), offset: line.top - top };
  const index =
    top < placed[0].top ? start * (1 + top / (above || 1)) : end + ((count - end) * (top - height)) / (below || 1);
  return { at: 'line', index: clamp(Math.floor(index), 0, count - 1), offset: 0 };
}

/** Where the top of the screen must be to show a spot that is drawn. */
export function topFor(spot: Spot, layout: Layout, view: View): number {
  if (spot.at === 'start' || !layout.placed.length) return Math.min(0, view.top + layout.above);
  const flush = layout.height - view.height;
  if (spot.at === 'end') return clamp(view.top, flush, flush + spot.gap);
  const { top, bottom } = layout.placed[spot.index - layout.start];
  // A line that has shrunk may no longer reach the screen from where its top was.
  return top - spot.offset < bottom ? top - spot.offset : Math.max(top - Math.max(0, spot.offset), bottom - 80);
}

/** How many of the drawn lines are too far above a view to be kept. */
export const linesPassed = ({ placed }: Layout, view: View): number =>
  Math.max(
    0,
    placed.findIndex((line) => line.bottom >= view.top - KEPT),
  );

/** The lines to draw so that a view is covered, or undefined if those drawn will do. */
export function rangeFor(layout: Layout, view: View, reach: Reach): Range | undefined {
  const { count, start, placed } = layout;
  if (!placed.length) return undefined;
  const end = endOf(layout);
  const [first, last] = [placed[0].top, placed.at(-1)!.bottom];
  // The scroller cannot go past an end, so the screen may show more than the view says.
  const top = end === count ? Math.min(view.top, layout.height - view.height) : view.top;
  const bottom = (start === 0 ? Math.max(view.top, 0) : view.top) + view.height;
  const [spareAbove, spareBelow] = [top - first, last - bottom];
  const [up, down] = [start > 0 && spareAbove < reach.up, end < count && spareBelow < reach.down];
  const far = (line: Placed, distance: number): boolean => line.bottom < top - distance || line.top > bottom + distance;
  if (!up && !down && !far(placed[0], TOO_FAR) && !far(placed.at(-1)!, TOO_FAR)) return undefined;

  const each = Math.max(20, (last - first) / placed.length);
  const lines = (spare: number): number => clamp(Math.round((reach.most - spare) / each), 1, MOST_AT_ONCE);
  const isKept = (line: Placed): boolean => !far(line, KEPT);
  return [
    up ? Math.max(0, start - lines(spareAbove)) : start + Math.max(0, placed.findIndex(isKept)),
    down ? Math.min(count, end + lines(spareBelow)) : start + (placed.findLastIndex(isKept) + 1 || placed.length),
  ];
}
