// An agent's markdown as DOM, a block at a time. No HTML string is ever parsed.
import { Check, Copy } from 'lucide';
import type { Wording } from '../../../model/i18n/wording.js';
import { MENTION } from '../../../model/rows/mentions.js';
import { showControls } from '../../../text/controls.js';
import { directionOf, startsTellAll } from '../../../text/direction.js';
import { textOf, type Tagged, type Token } from '../../../text/tokens.js';
import { drawIcon } from '../theme/icon.js';
import type { Colours, Highlighter } from '../view.js';

export interface Setting {
  words: Wording;
  /** The text has right-to-left letters somewhere. */
  isMixed: boolean;
  highlighter?: Highlighter;
  colours?: Colours;
  /** The code that has just been copied. */
  copied?: string;
}

const TEXT_BLOCKS = new Set(['p', 'h3', 'th', 'td']);
const AROUND_MENTIONS = new RegExp(`(${MENTION.source})`, 'u');

function make(tag: string, properties: object, children: (string | Node)[]): HTMLElement {
  const element = Object.assign(document.createElement(tag), properties);
  for (const child of children) element.append(child);
  return element;
}

/** Lets the keyboard reach and scroll a box. */
const scrolling = (name: string): object => ({ tabIndex: 0, role: 'group', ariaLabel: name });

/** The words that give a block its direction. Code is always left to right, so it has no say. */
function proseOf(token: Token): string {
  if (typeof token === 'string') return token;
  return token.tag === 'br' ? '\n' : token.tag === 'code' ? '' : token.children.map(proseOf).join('');
}

/** A mention of a desk, or of an agent that the page knows, is a chip. It keeps what was written where a search found that. */
function drawWords(text: string, { words, highlighter }: Setting): (string | Node)[] {
  if (!text.includes('@')) return [text];
  return text.split(AROUND_MENTIONS).map((piece, at) => {
    const name = at % 2 === 1 && words.mentioned(piece.slice(1));
    if (!name && !(at % 2 && piece[1] === '#')) return piece;
    const named = name && `@${showControls(name)}`;
    const shown = !named || (highlighter?.finds(piece) && !highlighter.finds(named)) ? piece : named;
    return make('bdi', { part: 'mention', className: 'mention', title: piece }, [shown]);
  });
}

function drawCode({ children }: Tagged, { words, colours, copied }: Setting): HTMLElement {
  const [code, label] = [textOf(children.slice(-1)), textOf(children.slice(0, -1))];
  const name = words.say('copyCode');
  const button = make(
    'button',
    { part: 'action action-copy-code', className: 'action', ariaLabel: name, title: name },
    [drawIcon(code === copied ? Check : Copy)],
  );
  const pre = make('pre', scrolling(words.say('code')), [make('code', {}, colours?.(code, label) ?? [code])]);
  return make('figure', { dir: 'ltr' }, label ? [make('figcaption', {}, [label]), button, pre] : [button, pre]);
}

/** `isProse` is false inside code and links, where an `@` is only a character. */
function draw(token: Tagged, setting: Setting, isProse = true): HTMLElement {
  const { tag, attributes, children } = token;
  if (tag === 'figure') return drawCode(token, setting);
  const element = document.createElement(tag);
  for (const name in attributes) if (attributes[name] !== undefined) element.setAttribute(name, attributes[name]);
  const holdsProse = isProse && tag !== 'code' && tag !== 'a';
  // Strings that follow each other become one node: WebKit walks back over every text node for each that is added.
  let text = '';
  for (const child of [...children, undefined]) {
    if (typeof child === 'string') text += child;
    else {
      for (const piece of holdsProse ? drawWords(text, setting) : [text]) if (piece) element.append(piece);
      if (child) element.append(draw(child, setting, holdsProse));
      text = '';
    }
  }
  if (tag === 'code') element.dir = 'ltr';
  if (setting.isMixed && TEXT_BLOCKS.has(tag)) {
    element.dir = directionOf(proseOf(token)) ?? '';
    // Where it can, each line takes its own direction.
    if (startsTellAll(proseOf(token))) element.className = 'by-line';
  }
  return tag === 'table' ? make('div', scrolling(setting.words.say('table')), [element]) : element;
}

export function drawBlock(token: Tagged, setting: Setting): HTMLElement {
  const block = draw(token, setting);
  const direction = token.tag !== 'figure' && directionOf(proseOf(token));
  if (direction) block.dir = direction;
  return setting.highlighter?.mark(block) ?? block;
}
