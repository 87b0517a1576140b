import { noChange } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';
import { hasRightToLeft } from '../../../text/direction.js';
import { lex } from '../../../text/lex.js';
import type { Tagged } from '../../../text/tokens.js';
import type { View } from '../view.js';
import { drawBlock, type Setting } from './markdown.js';
import { morph } from './morph.js';

const isSame = (a: object, b: object): boolean =>
  Object.entries(a).every(([name, value]) => value === Reflect.get(b, name));

class Markdown extends Directive {
  #text?: string;
  #blocks: Tagged[] = [];
  #setting?: Setting;

  render(...given: [text: string, view: View]): unknown {
    return given && noChange;
  }

  override update({ element }: ElementPart, [text, view]: [string, View]): unknown {
    const blocks = text === this.#text ? this.#blocks : lex(text);
    const { words, highlighter } = view;
    const code = /```|~~~|^ {4}/m.test(text) && { colours: view.colours(), copied: view.copied };
    const setting: Setting = {
      words,
      highlighter,
      isMixed: hasRightToLeft(text),
      colours: undefined,
      copied: undefined,
      ...code,
    };
    const kept = this.#setting && isSame(setting, this.#setting) ? this.#blocks : [];
    const drawn = [...element.children];
    blocks.forEach((block, at) => {
      if (block === kept[at] || (kept[at] && JSON.stringify(block) === JSON.stringify(kept[at]))) return;
      if (drawn[at]) morph(drawn[at], drawBlock(block, setting));
      else element.append(drawBlock(block, setting));
    });
    for (const gone of drawn.slice(blocks.length)) gone.remove();
    [this.#text, this.#blocks, this.#setting] = [text, blocks, setting];
    return noChange;
  }
}

/** Fills an empty element of class `markdown` with an agent's text. Only the blocks that change are touched again. */
export const markdown = directive(Markdown);
