import { ancestorsOf } from '../page.js';

/** What is on screen, in the pixels of some content and measured from its top. */
export interface View {
  top: number;
  height: number;
}

function scrolls(box: Element): boolean {
  const overflows = (each: Element): boolean => /auto|scroll/.test(getComputedStyle(each).overflowY);
  // The body's overflow is the window's, unless the root has one of its own.
  if (box === document.body && getComputedStyle(document.documentElement).overflowY === 'visible') return false;
  return box.scrollHeight > box.clientHeight + 1 && overflows(box);
}

/** The viewport if it was given a height, else its nearest scrolling ancestor, else the page. */
export function scrollerOf(viewport: HTMLElement): Element {
  const natural = (viewport.firstElementChild as HTMLElement).offsetHeight;
  const { paddingTop, paddingBottom } = getComputedStyle(viewport);
  const room = viewport.clientHeight - parseFloat(paddingTop) - parseFloat(paddingBottom);
  if (Math.abs(room - natural) > 2) return viewport;
  for (const box of ancestorsOf(viewport)) if (box !== document.documentElement && scrolls(box)) return box;
  return document.scrollingElement!;
}

/** How much a transform round `content` magnifies what the browser reports of it. */
export function scaleOf(content: HTMLElement, { width } = content.getBoundingClientRect()): number {
  return Math.abs(width - content.offsetWidth) < 1 ? 1 : width / content.offsetWidth || 1;
}

export function viewOf(scroller: Element, content: HTMLElement): View {
  const box = content.getBoundingClientRect();
  const scale = scaleOf(content, box);
  if (scroller === document.scrollingElement) return { top: -box.top / scale, height: innerHeight / scale };
  const top = (scroller.getBoundingClientRect().top - box.top) / scale + scroller.clientTop;
  return { top, height: scroller.clientHeight };
}

export function scrollBy(scroller: Element, content: HTMLElement, distance: number): void {
  const scale = scroller === document.scrollingElement ? scaleOf(content) : 1;
  scroller.scrollBy({ top: distance * scale, behavior: 'instant' });
}
