// Keeps the DOM of the drawn lines: a card for each group, and in it a box for each line.
import { render } from 'lit';
import type { Group } from '../../../model/timeline/group.js';
import { renderHeader } from '../episode/header.js';
import { renderRow } from '../row/row.js';
import type { View } from '../view.js';
import { idOfKey, isHeaderKey, type Outline } from './outline.js';
import { givesSame, watched, type Read } from './reads.js';

interface Drawn {
  box: HTMLElement;
  /** The last view that it is known to agree with, and what it read when it was drawn. */
  view: View;
  reads: Read[];
}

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

function newCard({ episodeId }: Group): HTMLElement {
  const card = document.createElement('section');
  card.part.value = episodeId === undefined ? 'loose' : 'episode';
  if (episodeId !== undefined) card.dataset.id = episodeId;
  return card;
}

function classOf(view: View, { episodeId }: Group): string {
  if (episodeId === undefined) return 'card open loose';
  const hasMoves = view.episode(episodeId)!.rows.some((row) => row.hiveMove);
  return `card${hasMoves ? ' moves' : ''}${view.isOpen(episodeId) ? ' open' : ''}`;
}

const renderLine = (view: View, key: string): unknown =>
  isHeaderKey(key) ? renderHeader(view, view.episode(idOfKey(key))!) : renderRow(view, view.row(idOfKey(key))!);

export class Cards {
  readonly #content: HTMLElement;
  readonly #keys = new WeakMap<Element, string>();
  #drawn = new Map<string, Drawn>();
  #cards = new Set<HTMLElement>();

  constructor(content: HTMLElement) {
    this.#content = content;
  }

  /** The drawn lines, in order. */
  get keys(): string[] {
    return [...this.#drawn.keys()];
  }

  boxOf(key?: string): HTMLElement | undefined {
    return this.#drawn.get(key!)?.box;
  }

  /** The key of the line that holds a node. */
  keyOf(node: EventTarget | null | undefined): string | undefined {
    // Not `instanceof`, which fails for the nodes of another window.
    const box = ((node as Element | null)?.closest ? (node as Element) : (node as Node | null)?.parentElement)?.closest(
      '.line',
    );
    return box ? this.#keys.get(box) : undefined;
  }

  /** What takes the focus for a line. */
  stopOf(key?: string): HTMLElement | undefined {
    const box = this.boxOf(key);
    return box?.querySelector<HTMLElement>('.toggle') ?? box?.querySelector('.stop:last-of-type') ?? undefined;
  }

  /** Makes the content hold these lines, and gives the boxes whose content was drawn anew. */
  draw(outline: Outline, keys: readonly string[]): HTMLElement[] {
    const [before, changed] = [this.#drawn, [] as HTMLElement[]];
    const runs = new Map<Group, HTMLElement[]>();
    this.#drawn = new Map();
    for (const key of keys) {
      const line = this.#drawLine(outline.view, key, before.get(key));
      if (line.reads !== before.get(key)?.reads) changed.push(line.box);
      this.#drawn.set(key, line);
      const group = outline.groupOf(key)!;
      if (!runs.has(group)) runs.set(group, []);
      runs.get(group)!.push(line.box);
    }
    for (const [key, { box }] of before) if (!this.#drawn.has(key)) box.remove();
    this.#arrangeCards(outline.view, runs);
    return changed;
  }

  #drawLine(view: View, key: string, known?: Drawn): Drawn {
    if (known && (known.view === view || givesSame(view, known.reads))) return { ...known, view };
    const box = known?.box ?? Object.assign(document.createElement('div'), { className: 'line' });
    const reads: Read[] = [];
    render(renderLine(watched(view, reads), key), box);
    this.#keys.set(box, key);
    return { box, view, reads };
  }

  #arrangeCards(view: View, runs: Map<Group, HTMLElement[]>): void {
    const cards = new Set<HTMLElement>();
    for (const [group, boxes] of runs) {
      const fits = (card: HTMLElement | null): boolean =>
        Boolean(card && !cards.has(card) && card.dataset.id === group.episodeId);
      const card = boxes.find((box) => fits(box.parentElement))?.parentElement ?? newCard(group);
      const className = classOf(view, group);
      if (card.className !== className) card.className = className;
      arrange(card, boxes);
      cards.add(card);
    }
    for (const card of this.#cards) if (!cards.has(card)) card.remove();
    arrange(this.#content, (this.#cards = cards));
  }
}
