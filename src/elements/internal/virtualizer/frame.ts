// The boxes of a virtual list: drawing a run of lines between two rooms, and measuring it.
import type { Items } from './items.js';
import { roomBeyond, type Layout } from './layout.js';
import { scaleOf } from './scroller.js';

/** From the outside in. Each box is the first child of the one before it, and `content` stands between the rooms. */
export interface Boxes {
  /** Scrolls, if it is given a height. */
  viewport: HTMLElement;
  /** Can be made higher than the list, to keep the scroller from pulling the reader away. */
  extent: HTMLElement;
  /** Holds all that scrolls: the lines, the rooms, and anything else before or after them. */
  list: HTMLElement;
  above: HTMLElement;
  content: HTMLElement;
  below: HTMLElement;
}

/** The mean height of a line follows about this many of the last lines drawn. */
const REMEMBERED = 100;
const LEAST_LINE_HEIGHT = 20;

export class Frame {
  /** The run that is drawn. */
  keys: readonly string[] = [];

  #elements: HTMLElement[] = [];
  #rooms = { above: 0, below: 0 };
  #lineHeight = 80;
  #linesSeen = 0;
  readonly #seen = new WeakSet<HTMLElement>();

  constructor(
    readonly boxes: Boxes,
    private readonly drawLines: (keys: readonly string[]) => HTMLElement[],
  ) {}

  /** The room above keeps its height while it stands for anything, so that drawing alone moves as little as it can. */
  draw(items: Items, keys: readonly string[]): void {
    this.#elements = this.drawLines((this.keys = keys));
    const [above, below] = this.fairRooms(items);
    this.setRooms(above && (this.#rooms.above || above), below);
  }

  /** The best guess at the height of the lines before and after the run. */
  fairRooms(items: Items): [above: number, below: number] {
    const [guess, { keys }] = [{ items, lineHeight: this.#lineHeight }, this];
    return keys.length ? [roomBeyond(guess, keys[0], -1), roomBeyond(guess, keys.at(-1)!, 1)] : [0, 0];
  }

  setRooms(above: number, below: number): void {
    this.boxes.above.style.height = `${above}px`;
    this.boxes.below.style.height = `${below}px`;
    this.#rooms = { above, below };
  }

  setLeastHeight(height: number): void {
    this.boxes.extent.style.minHeight = height ? `${height}px` : '';
  }

  measure(items: Items): Layout {
    const { list } = this.boxes;
    const box = list.getBoundingClientRect();
    const scale = scaleOf(list, box);
    const lines = this.#elements.map((element, at) => {
      const { top, bottom } = element.getBoundingClientRect();
      this.#learnFrom(element, (bottom - top) / scale);
      return { key: this.keys[at], element, top: (top - box.top) / scale, bottom: (bottom - box.top) / scale };
    });
    const [width, height] = [list.offsetWidth, box.height / scale];
    return { items, lines, ...this.#rooms, width, height, lineHeight: this.#lineHeight };
  }

  #learnFrom(element: HTMLElement, height: number): void {
    if (this.#seen.has(element)) return;
    this.#seen.add(element);
    this.#linesSeen = Math.min(this.#linesSeen + 1, REMEMBERED);
    this.#lineHeight += (Math.max(height, LEAST_LINE_HEIGHT) - this.#lineHeight) / this.#linesSeen;
  }
}
