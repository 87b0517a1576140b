// Keeps the DOM of the drawn lines: a card for each group, and in it a box for each line.
import { html, nothing, render } from 'lit';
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
  ends?: string;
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

/** Deeper sub-agents are indented no further, or a phone would have no room left for their words. */
const MOST_INDENTS = 5;

function renderOwn(view: View, key: string): unknown {
  const id = idOfKey(key);
  if (isHeaderKey(key)) return renderHeader(view, view.episode(id)!);
  const content = [renderRow(view, view.row(id)!), view.childrenOf(id) && view.work?.renderSubAgent(view, id)];
  const depth = Math.min(view.depthOf(id), MOST_INDENTS);
  return depth ? html`<div part="nested" class="nested depth-${depth}">${content}</div>` : content;
}

/** `ends` is the open episode whose last line this is. */
function renderLine(view: View, key: string, ends?: string): unknown {
  const foot = ends !== undefined && view.footSlot(ends);
  return [renderOwn(view, key), foot ? html`<div part="foot" class="foot"><slot name=${foot}></slot></div>` : nothing];
}

/** The id of the open episode that a line is the last of, where the page has content for an episode's foot. */
function episodeEndedBy(outline: Outline, key: string): string | undefined {
  const { episodeId } = outline.groupOf(key)!;
  if (episodeId === undefined || !outline.view.hasHook('renderEpisodeFooter') || !outline.view.isOpen(episodeId))
    return undefined;
  const next = outline.next(key, 1);
  return next && outline.groupOf(next)!.episodeId === episodeId ? undefined : episodeId;
}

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
    return (
      box?.querySelector<HTMLElement>('.toggle') ?? [...(box?.querySelectorAll<HTMLElement>('.stop') ?? [])].at(-1)
    );
  }

  /** Makes the content hold these lines, and gives the boxes whose content was drawn anew. */
  draw(outline: Outline, keys: readonly string[]): HTMLElement[] {
    const [before, changed] = [this.#drawn, [] as HTMLElement[]];
    const runs = new Map<Group, HTMLElement[]>();
    this.#drawn = new Map();
    for (const key of keys) {
      const line = this.#drawLine(outline, key, before.get(key));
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

  #drawLine(outline: Outline, key: string, known?: Drawn): Drawn {
    const [{ view }, ends] = [outline, episodeEndedBy(outline, key)];
    if (known && known.ends === ends && (known.view === view || givesSame(view, known.reads)))
      return { ...known, view };
    const box = known?.box ?? Object.assign(document.createElement('div'), { className: 'line' });
    const reads: Read[] = [];
    render(renderLine(watched(view, reads), key, ends), box);
    this.#keys.set(box, key);
    return { box, view, reads, ends };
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
