// Keeps the DOM of the drawn lines: a card for each group, and in it a box for each line.
import { render } from 'lit';
import { sameItems } from '../../model/timeline.js';

export interface CardSpec {
  /** Undefined for loose rows. */
  episodeId?: string;
  className: string;
}

export interface LineSpec {
  key: string;
  /** Lines that follow each other with the same object share a card. */
  card: CardSpec;
  /** The line is drawn again only when one of these changes. */
  inputs: unknown[];
  render(): unknown;
}

interface Drawn {
  box: HTMLElement;
  inputs: unknown[];
}

/**
 * Makes `children` the children of `parent`, and never moves one that stays in order: a move drops focus and
 * selection. Lit's `repeat` does move them, and leaves a comment behind for each item it removes.
 */
function arrange(parent: Element, children: Element[]): void {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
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
  #drawn = new Map<string, Drawn>();
  readonly #keys = new WeakMap<Element, string>();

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
    const drawn = new Map<string, Drawn>();
    const runs = new Map<CardSpec, HTMLElement[]>();
    for (const line of lines) {
      drawn.set(line.key, this.#drawLine(line));
      if (!runs.has(line.card)) runs.set(line.card, []);
      runs.get(line.card)!.push(drawn.get(line.key)!.box);
    }
    this.#drawn = drawn;

    const cards = new Set<HTMLElement>();
    for (const [spec, boxes] of runs) {
      const fits = (card: HTMLElement | null): boolean =>
        Boolean(card && !cards.has(card) && card.dataset.id === spec.episodeId);
      const card = boxes.find((box) => fits(box.parentElement))?.parentElement ?? newCard(spec);
      if (card.className !== spec.className) card.className = spec.className;
      arrange(card, boxes);
      cards.add(card);
    }
    arrange(content, [...cards]);
  }

  #drawLine({ key, inputs, ...line }: LineSpec): Drawn {
    const known = this.#drawn.get(key);
    if (known && sameItems(known.inputs, inputs)) return known;
    const box = known?.box ?? Object.assign(document.createElement('div'), { className: 'line' });
    this.#keys.set(box, key);
    render(line.render(), box);
    return { box, inputs };
  }
}
