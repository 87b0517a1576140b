/** What a text shows, as a tree. It is drawn as it stands, so every reading of a text agrees with the screen. */
export type Token = string | Tagged;

type InlineTag = 'strong' | 'em' | 'del' | 'code' | 'a' | 'br' | 'input' | 'img';
type TableTag = 'table' | 'thead' | 'tbody' | 'tr' | 'th' | 'td';
type BlockTag = 'p' | 'h3' | 'blockquote' | 'ul' | 'ol' | 'li' | 'hr' | 'figure' | 'figcaption' | 'pre';

export interface Tagged {
  tag: InlineTag | TableTag | BlockTag;
  children: Token[];
  attributes?: Record<string, string | undefined>;
}

export const tagged = (tag: Tagged['tag'], children: Token[] = [], attributes?: Tagged['attributes']): Tagged => ({
  tag,
  children,
  attributes,
});

const INLINE = new Set(['strong', 'em', 'del', 'code', 'a']);

/** The characters that tokens show: a line for each block and table row, and a tab between cells. */
export function textOf(tokens: readonly Token[]): string {
  let text = '';
  let gap = '';
  for (const token of tokens) {
    if (typeof token === 'string') text += token;
    else if (INLINE.has(token.tag)) text += textOf(token.children);
    else if (token.tag === 'img') text += token.attributes!.alt;
    else if (token.tag === 'br') text += '\n';
    else if (token.tag === 'input') text += token.attributes?.checked === undefined ? '☐ ' : '☑ ';
    else {
      const number = token.attributes?.value;
      text += gap + (number ? `${number}. ` : '') + textOf(token.children);
      gap = token.tag === 'th' || token.tag === 'td' ? '\t' : '\n';
    }
  }
  return text;
}
