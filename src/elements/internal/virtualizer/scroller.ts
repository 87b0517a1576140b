// Finds the box that scrolls a list, and reads and moves it.
import { ancestorsOf, windowOf } from '../page.js';

/** What is on screen, in the list's own pixels and measured from its top. */
export interface Screen {
  top: number;
  height: number;
}

const isPage = (scroller: Element): boolean => scroller === scroller.ownerDocument.scrollingElement;

function scrolls(box: Element): boolean {
  const document = box.ownerDocument;
  if (box.scrollHeight <= box.clientHeight + 1) return false;
  // The body's overflow is the window's, unless the root has one of its own.
  if (box === document.body && getComputedStyle(document.documentElement).overflowY === 'visible') return false;
  return /auto|scroll/.test(getComputedStyle(box).overflowY);
}

/** The viewport if it was given a height, else its nearest scrolling ancestor, else the page. */
export function scrollerOf(viewport: HTMLElement): Element {
  const document = viewport.ownerDocument;
  const natural = (viewport.firstElementChild as HTMLElement).offsetHeight;
  const { paddingTop, paddingBottom } = getComputedStyle(viewport);
  const room = viewport.clientHeight - parseFloat(paddingTop) - parseFloat(paddingBottom);
  if (Math.abs(room - natural) > 2) return viewport;
  for (const box of ancestorsOf(viewport)) if (box !== document.documentElement && scrolls(box)) return box;
  return document.scrollingElement!;
}

/** How much a transform round `list` magnifies what the browser reports of it. */
export function scaleOf(list: HTMLElement, { width } = list.getBoundingClientRect()): number {
  return Math.abs(width - list.offsetWidth) < 1 ? 1 : width / list.offsetWidth || 1;
}

export function screenOf(scroller: Element, list: HTMLElement): Screen {
  const box = list.getBoundingClientRect();
  const scale = scaleOf(list, box);
  if (isPage(scroller)) return { top: -box.top / scale, height: windowOf(list).innerHeight / scale };
  const top = (scroller.getBoundingClientRect().top - box.top) / scale + scroller.clientTop;
  return { top, height: scroller.clientHeight };
}

/** Brings a point of the list to the top of the screen, as far as the scroller can. */
export function scrollTo(scroller: Element, list: HTMLElement, top: number): void {
  const distance = top - screenOf(scroller, list).top;
  const scale = isPage(scroller) ? scaleOf(list) : 1;
  if (Math.abs(distance) >= 0.5) scroller.scrollBy({ top: distance * scale, behavior: 'instant' });
}

/** How high `extent`, which starts where the list does, must be for the scroller to reach `top`. */
export function heightToReach(scroller: Element, extent: HTMLElement, screen: Screen, top: number): number {
  const start = scroller.scrollTop - screen.top;
  const after = scroller.scrollHeight > scroller.clientHeight ? scroller.scrollHeight - start - extent.offsetHeight : 0;
  return start + top < 1 ? 0 : top + screen.height - after;
}
