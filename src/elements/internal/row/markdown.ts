import { directionOf, hasRightToLeft, startsTellAll } from '../../../text/direction.js';
import { lex } from '../../../text/lex.js';
import type { Tagged, Token } from '../../../text/tokens.js';

/** What a screen reader calls the boxes that scroll sideways. */
interface BoxNames {
  code: string;
  table: string;
}

/** Lets the keyboard reach and scroll a box. */
function scrolling(box: HTMLElement, name: string): HTMLElement {
  box.tabIndex = 0;
  box.role = 'group';
  box.ariaLabel = name;
  return box;
}

const TEXT_BLOCKS = new Set(['p', 'h3', 'th', 'td']);

/** The words that give a block its direction. Code is always left to right, so it has no say. */
function proseOf(token: Token): string {
  if (typeof token === 'string') return token;
  return token.tag === 'br' ? '\n' : token.tag === 'code' ? '' : token.children.map(proseOf).join('');
}

/** Where it can, each line takes its own direction. */
function direct(block: HTMLElement, prose: string): void {
  block.dir = directionOf(prose) ?? '';
  if (startsTellAll(prose)) block.className = 'by-line';
}

/** `isMixed`: the text has right-to-left letters somewhere. */
function draw(token: Tagged, names: BoxNames, isMixed: boolean): HTMLElement {
  const { tag, attributes, children } = token;
  const element = document.createElement(tag);
  for (const name in attributes) if (attributes[name] !== undefined) element.setAttribute(name, attributes[name]);
  // Strings that follow each other become one node: WebKit walks back over every text node for each that is added.
  let text = '';
  for (const child of children) {
    if (typeof child === 'string') text += child;
    else {
      element.append(...(text ? [text] : []), draw(child, names, isMixed));
      text = '';
    }
  }
  if (text) element.append(text);
  if (isMixed && TEXT_BLOCKS.has(tag)) direct(element, proseOf(token));
  if (tag === 'code' || tag === 'pre') element.dir = 'ltr';
  if (tag === 'pre') return scrolling(element, names.code);
  if (tag !== 'table') return element;
  const box = document.createElement('div');
  box.append(element);
  return scrolling(box, names.table);
}

/** An agent's markdown as DOM, to go inside an element of class `markdown`. No HTML string is ever parsed. */
export function markdownFragment(source: string, names: BoxNames): DocumentFragment {
  const fragment = document.createDocumentFragment();
  const isMixed = hasRightToLeft(source);
  for (const token of lex(source)) {
    const block = draw(token, names, isMixed);
    const direction = token.tag === 'figure' ? 'ltr' : directionOf(isMixed ? proseOf(token) : source);
    if (direction) block.dir = direction;
    fragment.append(block);
  }
  return fragment;
}
