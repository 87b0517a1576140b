// Names a place in a list so that it can be found again after any change, and finds it.
import type { Items } from './items.js';
import { clamp, strideOf, type Layout, type Line } from './layout.js';
import type { Screen } from './scroller.js';

/** A line, and how far below the top of the screen it is. */
interface LineAnchor {
  at: 'line';
  key: string;
  offset: number;
  /** Where to be if the line has gone. */
  rank: number;
  /** The list's width and the line's height at the time. */
  width?: number;
  height?: number;
  follows?: boolean;
}

/** A request to scroll no further than it takes to show a line, and in it the first element that matches `inner`. */
interface ShowAnchor {
  at: 'show';
  key: string;
  atTop?: boolean;
  inner?: string;
}

/** A place in a list, as plain data. One that `follows` gives way to `newest` when that line grows out of sight. */
export type Anchor =
  /** `gap` is how far the screen reached above the start, which matters only to a reader who comes back. */
  | { at: 'start'; gap?: number; follows?: boolean }
  | { at: 'newest' }
  /** `gap` is how far the screen reaches past the end. */
  | { at: 'end'; gap: number }
  | LineAnchor
  | ShowAnchor;

/** An anchor, found among today's lines. */
export interface Target {
  key: string;
  /** Where the top of the screen must be, once the line is drawn. */
  topIn(layout: Layout, screen: Screen): number;
}

/** Scroll offsets are rounded, so this near an edge is at it. */
export const NEAR = 3;
/** Space to leave under a line that is followed. */
const MARGIN = 20;
/** How much of a line that has shrunk stays in sight. */
const GLIMPSE = 80;

export const lineOf = ({ lines }: Layout, key?: string): Line | undefined => lines.find((line) => line.key === key);

export const linesOn = ({ lines }: Layout, { top, height }: Screen): Line[] =>
  lines.filter((line) => line.bottom > top + 1 && line.top < top + height);

const endOf = (layout: Layout, line: Line): number =>
  layout.items.next(line.key, 1) ? line.bottom + MARGIN : layout.height;

/** Whether the end of the newest line is on screen. */
export function showsNewest(layout: Layout, { top, height }: Screen): boolean {
  const line = lineOf(layout, layout.items.newest);
  return line !== undefined && line.bottom > top && endOf(layout, line) <= top + height + NEAR;
}

export function anchorAt(line: Line, { items, width }: Layout, screen: Screen): LineAnchor {
  const { key, top, bottom } = line;
  return { at: 'line', key, rank: items.rankOf(key), offset: top - screen.top, width, height: bottom - top };
}

/** The line being read: the first that starts in the upper half of the screen, else the one that covers its top. */
export function lineRead(layout: Layout, screen: Screen): Line | undefined {
  const shown = linesOn(layout, screen);
  const steady = shown.filter(({ key }) => layout.items.isSteady?.(key) ?? true);
  return (
    steady.find(({ top }) => top >= screen.top - 1 && top < screen.top + screen.height / 2) ?? steady[0] ?? shown[0]
  );
}

/** Names the place that a screen shows. With `sticksToStart`, a reader at the top stays there as lines come above. */
export function readAnchor(layout: Layout, screen: Screen, sticksToStart: boolean): Anchor {
  const { items, lines, above, below, height } = layout;
  const [top, bottom] = [screen.top, screen.top + screen.height];
  if (!lines.length || bottom <= 0) return { at: 'start' };
  if (top >= height || (below && bottom >= height - NEAR)) return { at: 'end', gap: Math.max(0, bottom - height) };
  const follows = showsNewest(layout, screen);
  if (top <= NEAR && (above || sticksToStart)) return { at: 'start', gap: Math.max(0, -top), follows };

  const line = lineRead(layout, screen);
  if (line) return { ...anchorAt(line, layout, screen), follows };
  const isAbove = top < lines[0].top;
  const edge = isAbove ? lines[0] : lines.at(-1)!;
  const distance = isAbove ? edge.top - top : top - edge.bottom;
  if (distance <= strideOf(screen) || !(isAbove ? above : below)) return anchorAt(edge, layout, screen);
  const from = items.rankOf(edge.key);
  const rank = Math.floor(isAbove ? from * (1 - distance / above) : from + ((items.count - from) * distance) / below);
  return { at: 'line', key: items.keyAt(rank), rank, offset: 0 };
}

function lineTarget(anchor: LineAnchor, items: Items): Target {
  const key = items.find(anchor.key) ?? items.keyAt(anchor.rank);
  const { offset, width, height = 0 } = anchor;
  return {
    key,
    topIn(layout) {
      const { top, bottom } = lineOf(layout, key)!;
      if (offset >= 0 || key !== anchor.key) return top - Math.max(0, offset);
      if (offset + height <= 0) return top - offset;
      // At a new width the same words are the same share of the way down the line.
      const into = layout.width === width ? -offset : (-offset * (bottom - top)) / height;
      return top + into < bottom ? top + into : Math.max(top, bottom - GLIMPSE);
    },
  };
}

/** `offset` is where the line is now, if it is drawn. */
function showTarget({ atTop, inner }: ShowAnchor, key: string, offset: number | undefined): Target {
  return {
    key,
    topIn(layout, screen) {
      const { top, bottom, element } = lineOf(layout, key)!;
      const wanted = top - (atTop ? 0 : clamp(offset ?? screen.height / 5, 0, screen.height - (bottom - top)));
      const sought = inner && element.querySelector(inner)?.getBoundingClientRect();
      if (!sought) return wanted;
      const box = element.getBoundingClientRect();
      const at = top + ((sought.top - box.top) * (bottom - top)) / box.height;
      return at + Math.min(sought.height, screen.height / 2) < wanted + screen.height ? wanted : at - screen.height / 3;
    },
  };
}

/** `items` is not empty. `shown` is what was on screen before. */
export function targetOf(
  anchor: Anchor,
  items: Items,
  shown?: { layout: Layout; screen: Screen; place: Anchor },
): Target {
  const last = items.keyAt(items.count - 1);
  switch (anchor.at) {
    case 'start': {
      // A reader who is there already is left alone, as what stands above the list may have changed size.
      const gap = shown && shown.place !== anchor ? anchor.gap : undefined;
      return { key: items.keyAt(0), topIn: (_, screen) => (gap === undefined ? Math.min(0, screen.top) : -gap) };
    }
    case 'end':
      return { key: last, topIn: ({ height }, screen) => height + anchor.gap - screen.height };
    case 'newest': {
      const key = items.newest ?? last;
      // Where all of it fits, what stands above the list stays where it is.
      const topIn: Target['topIn'] = (layout, { top, height }) =>
        Math.max(endOf(layout, lineOf(layout, key)!) - height, layout.above ? -Infinity : Math.min(0, top));
      return { key, topIn };
    }
    case 'line':
      return lineTarget(anchor, items);
    case 'show': {
      const key = items.find(anchor.key) ?? items.keyAt(0);
      const line = shown && lineOf(shown.layout, key);
      const offset = line && line.top - shown.screen.top;
      return showTarget(anchor, key, offset && Math.abs(offset) > shown!.screen.height * 2 ? undefined : offset);
    }
  }
}
