// The drawn lines of a list and the room kept for the rest, as last measured.
import type { Layout, Placed, Range } from './geometry.js';
import { scaleOf } from '../virtualizer/scroller.js';

export interface Lines {
  readonly count: number;
  keyAt(index: number): string;
  /** Where a line is now, or the one that stands for it, or -1. */
  indexOf(key: string): number;
  /** False for a line that others may come between and its neighbours, which must not keep the reader's place. */
  isSteady(index: number): boolean;
  /** About how many characters a line has. */
  lengthAt(index: number): number;
  /** Makes the content hold the lines from `start` up to `end`, and gives their elements. */
  draw(start: number, end: number): HTMLElement[];
  /** Called after every scroll and draw, when the layout is clean. */
  settled(drew: boolean): void;
}

/** Browsers cap a box at 17 million pixels or so; past this, the lines not drawn are given less room each. */
const TALLEST = 6e6;

/** A first guess at a line's size, in pixels: its height with no text, and the area of a character. */
const BARE_HEIGHT = 64;
const CHARACTER_AREA = 240;

export class Flow implements Layout {
  count = 0;
  start = 0;
  placed: Placed[] = [];
  width = 0;
  height = 0;
  above = 0;
  below = 0;
  /** It is in normal flow between two empty boxes, which stand for the lines not drawn. */
  content!: HTMLElement;

  readonly #lines: Lines;
  #elements: HTMLElement[] = [];
  #lineHeight = 80;

  constructor(lines: Lines) {
    this.#lines = lines;
  }

  draw(start: number, end: number): void {
    const elements = this.#lines.draw(start, end);
    // Lines dropped from the top leave their room behind, so that the rest need not move.
    const left = start && (this.placed[this.#elements.indexOf(elements[0])]?.top ?? 0);
    this.setRoom(this.above + left || this.roomFor(start), this.roomFor(this.#lines.count - end));
    [this.start, this.#elements] = [start, elements];
    this.measure();
  }

  measure(): void {
    const [lines, { content, start }] = [this.#lines, this];
    const box = content.getBoundingClientRect();
    const scale = scaleOf(content, box);
    this.placed = this.#elements.map((element, at) => {
      const { top, bottom } = element.getBoundingClientRect();
      const [key, steady] = [lines.keyAt(start + at), lines.isSteady(start + at)];
      return { key, steady, top: (top - box.top) / scale, bottom: (bottom - box.top) / scale };
    });
    [this.count, this.width, this.height] = [lines.count, content.offsetWidth, box.height / scale];
  }

  /** The lines from an index on, and back from it if those run out, that are likely to fill a screen. */
  screenful(index: number, width: number, height: number): Range {
    let [start, end] = [index, index];
    for (let left = height; left > 0 && end - start < this.#lines.count;) {
      const next = end < this.#lines.count ? end++ : --start;
      left -= BARE_HEIGHT + (this.#lines.lengthAt(next) * CHARACTER_AREA) / width;
    }
    return [start, end];
  }

  /** The guess moves only when it is far out: each change of it shakes the scrollbar. */
  guessLineHeight(): void {
    const each = this.height / this.placed.length;
    if (Math.abs(Math.log(each / this.#lineHeight)) > 0.4 && each > 10) this.#lineHeight = each;
  }

  roomFor(lines: number): number {
    return lines && lines * Math.min(this.#lineHeight, TALLEST / this.#lines.count);
  }

  setRoom(above: number, below: number): void {
    if (above !== this.above) (this.content.previousElementSibling as HTMLElement).style.height = `${above}px`;
    if (below !== this.below) (this.content.nextElementSibling as HTMLElement).style.height = `${below}px`;
    [this.above, this.below] = [above, below];
  }
}
