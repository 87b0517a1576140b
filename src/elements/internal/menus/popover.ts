import { autoUpdate, computePosition, flip, offset, shift, type Placement } from '@floating-ui/dom';

const GAP = 6;
const middleware = [offset(GAP), flip(), shift({ padding: GAP, crossAxis: true })];

/** Keeps an open popover by its anchor and inside the window. Gives the way to stop. */
export const keepBy = (popover: HTMLElement, anchor: Element, placement: Placement): (() => void) =>
  autoUpdate(anchor, popover, async () => {
    const { x, y } = await computePosition(anchor, popover, { strategy: 'fixed', placement, middleware });
    Object.assign(popover.style, { left: `${x}px`, top: `${y}px` });
  });
