import { lex } from '../../../text/lex.js';
import type { Tagged } from '../../../text/tokens.js';

/**
 * Under `dir="auto"`, WebKit looks for the first letter again for each element that is inserted: minutes, for a long
 * block of figures. Such a block goes without, and its paragraphs and cells still take their direction from CSS.
 */
const MOST_UNDER_AUTO = 500;

/** Unicode's blocks for right-to-left scripts, and its mark. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufeff\ud802\ud803\ud83a\ud83b]/;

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

function draw({ tag, attributes, children }: Tagged, names: BoxNames): HTMLElement {
  const element = document.createElement(tag);
  for (const name in attributes) if (attributes[name] !== undefined) element.setAttribute(name, attributes[name]);
  // Strings that follow each other become one node: WebKit walks back over every text node for each that is added.
  let text = '';
  for (const child of children) {
    if (typeof child === 'string') text += child;
    else {
      element.append(...(text ? [text] : []), draw(child, names));
      text = '';
    }
  }
  if (text) element.append(text);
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
  const hasRightToLeft = RIGHT_TO_LEFT.test(source);
  for (const token of lex(source)) {
    const block = draw(token, names);
    const isCrowded = source.length > MOST_UNDER_AUTO && block.querySelectorAll('*').length > MOST_UNDER_AUTO;
    if (!isCrowded) block.dir = token.tag === 'figure' ? 'ltr' : 'auto';
    if (isCrowded || hasRightToLeft) block.className = 'mixed';
    fragment.append(block);
  }
  return fragment;
}
