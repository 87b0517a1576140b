// Gives a list one tab stop. Tab goes through a line's own controls only once the reader works in the list.
import type { Focus } from '../choices.js';
import type { Cards } from './cards.js';

const CONTROLS = 'a, button, slot, [tabindex], hive-episode-map';

const controlsIn = (box?: HTMLElement): HTMLElement[] => [...(box?.querySelectorAll<HTMLElement>(CONTROLS) ?? [])];

function setReachable(control: HTMLElement, wanted: boolean): void {
  const holdsOthers = control.matches('slot, hive-episode-map');
  // Chromium takes the focus out of such a box when its tabindex is removed.
  if (holdsOthers && control.matches(':focus-within')) return;
  // A box that scrolls sideways can be scrolled by keyboard only if it can be reached.
  const tabIndex = wanted || (control.role !== null && control.scrollWidth > control.clientWidth + 1) ? 0 : -1;
  if (tabIndex === 0 && holdsOthers) control.removeAttribute('tabindex');
  else if (control.getAttribute('tabindex') !== String(tabIndex)) control.tabIndex = tabIndex;
}

/** Names a control so that it can be found after its line has been drawn anew. */
export function focusOf(cards: Cards, control: HTMLElement): Focus | undefined {
  const key = cards.keyOf(control);
  return key ? { key, control: controlsIn(cards.boxOf(key)).indexOf(control) } : undefined;
}

export const controlOf = (cards: Cards, { key, control = -1 }: Focus): HTMLElement | undefined =>
  controlsIn(cards.boxOf(key))[control] ?? cards.stopOf(key);

export class TabStop {
  readonly #cards: Cards;
  /** The lines whose controls have not been looked at since they were drawn. */
  readonly #unchecked = new Set<HTMLElement>();
  #isEngaged = false;
  #box?: HTMLElement;
  #width = 0;

  /** `moved` is called when the stop may have to move. */
  constructor(viewport: HTMLElement, cards: Cards, moved: () => void) {
    this.#cards = cards;
    const engage = (isEngaged: boolean): void => {
      this.#isEngaged = isEngaged;
      moved();
    };
    viewport.addEventListener('pointerdown', () => engage(true));
    viewport.addEventListener('keydown', ({ key }) => key === 'Tab' || key === 'Shift' || engage(true));
    viewport.addEventListener('focusout', ({ relatedTarget: next }) => {
      const staysInside = cards.keyOf(next) || (next as Element | null)?.closest('[slot^="render"]');
      if (!staysInside) engage(false);
    });
  }

  drew(boxes: HTMLElement[]): void {
    for (const box of boxes) this.#unchecked.add(box);
  }

  /** Puts the stop on the first of some lines that is drawn. A new width may make any code block scroll sideways. */
  putOn(keys: (string | undefined)[], width: number): void {
    const cards = this.#cards;
    const key = keys.find((each) => cards.stopOf(each));
    const [box, stop] = [cards.boxOf(key), cards.stopOf(key)];
    const boxes =
      width === this.#width ? [...this.#unchecked, this.#box, box] : cards.keys.map((each) => cards.boxOf(each));
    for (const each of new Set(boxes)) {
      if (!each?.isConnected) continue;
      for (const control of controlsIn(each))
        setReachable(control, control === stop || (this.#isEngaged && each === box));
    }
    this.#unchecked.clear();
    [this.#box, this.#width] = [box, width];
  }
}
