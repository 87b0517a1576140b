import type { Wording } from '../../model/wording.js';
import { lex } from '../../text/lex.js';
import type { Token } from '../../text/tokens.js';

/** Lets the keyboard reach and scroll a box. */
function scrolling(box: HTMLElement, name: string): HTMLElement {
  box.tabIndex = 0;
  box.role = 'group';
  box.ariaLabel = name;
  return box;
}

function draw(token: Token, words: Wording): HTMLElement | string {
  if (typeof token === 'string') return token;
  const { tag, attributes, children } = token;
  const element = document.createElement(tag);
  for (const name in attributes) if (attributes[name] !== undefined) element.setAttribute(name, attributes[name]);
  for (const child of children) element.append(draw(child, words));
  if (tag === 'code' || tag === 'pre') element.dir = 'ltr';
  if (tag === 'pre') return scrolling(element, words.say('code'));
  if (tag !== 'table') return element;
  const box = document.createElement('div');
  box.append(element);
  return scrolling(box, words.say('table'));
}

/** An agent's markdown as DOM, to go inside an element of class `markdown`. No HTML string is ever parsed. */
export function markdownFragment(source: string, words: Wording): DocumentFragment {
  const fragment = document.createDocumentFragment();
  for (const token of lex(source)) {
    const block = draw(token, words) as HTMLElement;
    block.dir = token.tag === 'figure' ? 'ltr' : 'auto';
    fragment.append(block);
  }
  return fragment;
}
