// Keeps the DOM of the drawn lines: a card for each group, and in it a box for each line.
import { render } from 'lit';
import { sameItems } from '../../../model/timeline/timeline.js';

export interface CardSpec {
  /** Undefined for loose rows. */
  episodeId?: string;
  className: string;
}

export interface LineSpec {
  key: string;
  /** Lines that follow each other with the same object share a card. */
  card: CardSpec;
  /** A box that is no longer needed goes to the next line of its kind, which finds most of its nodes in place. */
  kind: string;
  /** Of those, the box of a line with the same move is best. */
  move?: string;
  /** The line is drawn again only when one of these changes. */
  inputs: unknown[];
  render(): unknown;
}

interface Drawn {
  box: HTMLElement;
  kind: string;
  move?: string;
  inputs: unknown[];
}

/** About two screens' worth. */
const MOST_SPARE = 30;

/**
 * Puts `children` first in `parent`, and never moves one that stays in order: a move drops focus and
 * selection. Lit's `repeat` does move them, and leaves a comment behind for each item it removes.
 */
function arrange(parent: Element, children: Iterable<Element>): void {
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

function newCard({ episodeId }: CardSpec): HTMLElement {
  const card = document.createElement('section');
  card.part.value = episodeId === undefined ? 'loose' : 'episode';
  if (episodeId !== undefined) card.dataset.id = episodeId;
  return card;
}

export class Cards {
  /** The boxes that were drawn, or drawn again, since their user last cleared this. */
  readonly fresh = new Set<HTMLElement>();

  readonly #drawn = new Map<string, Drawn>();
  readonly #spare: Drawn[] = [];
  readonly #keys = new WeakMap<Element, string>();
  #cards = new Set<HTMLElement>();

  boxOf(key: string): HTMLElement | undefined {
    return this.#drawn.get(key)?.box;
  }

  /** The key of the line that holds a node. */
  keyOf(node: EventTarget | null | undefined): string | undefined {
    const box = node instanceof Element ? node.closest('.line') : null;
    return box ? this.#keys.get(box) : undefined;
  }

  /** The keys of the drawn lines whose boxes pass a test. */
  keysWhere(test: (box: HTMLElement) => boolean): string[] {
    return [...this.#drawn].flatMap(([key, { box }]) => (test(box) ? key : []));
  }

  draw(content: Element, lines: LineSpec[]): void {
    this.#dropAllBut(new Set(lines.map(({ key }) => key)));
    const runs = new Map<CardSpec, HTMLElement[]>();
    for (const line of lines) {
      if (!runs.has(line.card)) runs.set(line.card, []);
      runs.get(line.card)!.push(this.#drawLine(line));
    }
    this.#spare.splice(MOST_SPARE);

    const cards = new Set<HTMLElement>();
    for (const [spec, boxes] of runs) {
      const fits = (card: HTMLElement | null): boolean =>
        Boolean(card && !cards.has(card) && card.getAttribute('data-id') === (spec.episodeId ?? null));
      const card = boxes.find((box) => fits(box.parentElement))?.parentElement ?? newCard(spec);
      if (card.className !== spec.className) card.className = spec.className;
      arrange(card, boxes);
      cards.add(card);
    }
    for (const card of this.#cards) if (!cards.has(card)) card.remove();
    arrange(content, (this.#cards = cards));
  }

  #dropAllBut(keys: Set<string>): void {
    this.#drawn.forEach((line, key) => {
      if (keys.has(key)) return;
      line.box.remove();
      this.fresh.delete(line.box);
      this.#drawn.delete(key);
      this.#spare.push(line);
    });
  }

  #drawLine({ key, kind, move, inputs, render: content }: LineSpec): HTMLElement {
    const known = this.#drawn.get(key);
    if (known && sameItems(known.inputs, inputs)) return known.box;
    const box = known?.box ?? this.#emptyBox(kind, move);
    render(content(), box);
    this.#keys.set(box, key);
    this.#drawn.set(key, { box, kind, move, inputs });
    this.fresh.add(box);
    return box;
  }

  #emptyBox(kind: string, move?: string): HTMLElement {
    const best = this.#spare.findIndex((line) => line.kind === kind && line.move === move);
    const at = best < 0 ? this.#spare.findIndex((line) => line.kind === kind) : best;
    return at < 0
      ? Object.assign(document.createElement('div'), { className: 'line' })
      : this.#spare.splice(at, 1)[0].box;
  }
}
