import type { MarkedToken, Tokens } from 'marked';
import { AS_TEXT, blocksOf, unguarded } from './blocks.js';
import { showControls } from './controls.js';
import { inlineTokens } from './inline.js';
import { tagged, textOf, type Tagged, type Token } from './tokens.js';

/** A longer text is not read as markdown. */
export const MAX_MARKDOWN_LENGTH = 100_000;

const TICK = new RegExp(`^${AS_TEXT}\\[([ xX])\\][ \\t]+(?=\\S)`);

const inline = (text: string, inCell = false): Token[] => inlineTokens(unguarded(text), { inCell });

function code({ raw, text, codeBlockStyle }: Tokens.Code): Tagged {
  // marked's own `lang` has lost its backslashes.
  const label = codeBlockStyle ? '' : /^ *(?:`+|~+)(.*)/.exec(raw)![1].trim();
  const pre = tagged('pre', [tagged('code', [unguarded(text)])]);
  return tagged('figure', label ? [tagged('figcaption', [unguarded(label)]), pre] : [pre]);
}

function item({ raw, tokens }: Tokens.ListItem): Tagged {
  const first = tokens[0];
  const tick = (first?.type === 'text' || first?.type === 'paragraph') && TICK.exec(first.text);
  if (tick) first.text = first.text.slice(tick[0].length);
  const children = blocks(tokens as MarkedToken[]);
  if (tick) {
    const line = children[0].children;
    const checked = tick[1] === ' ' ? undefined : '';
    line.unshift(tagged('input', [], { type: 'checkbox', disabled: '', checked, 'aria-label': textOf(line) }));
  }
  return tagged('li', children, { value: /^ *(\d*)/.exec(raw)![1] || undefined });
}

function list({ ordered, start, items }: Tokens.List): Tagged {
  const children = items.map(item);
  if (!ordered) return tagged('ul', children);
  // The numbers hang in the margin, which must be wide enough for them.
  const digits = children.reduce((most, { attributes }) => Math.max(most, attributes!.value!.length), 1);
  return tagged('ol', children, { start: String(start), 'data-digits': digits > 2 ? 'many' : String(digits) });
}

function table({ header, rows }: Tokens.Table): Tagged {
  const cell = ({ text, header, align }: Tokens.TableCell): Tagged =>
    tagged(header ? 'th' : 'td', inline(text, true), { 'data-align': align ?? undefined });
  const row = (cells: Tokens.TableCell[]): Tagged => tagged('tr', cells.map(cell));
  return tagged('table', [tagged('thead', [row(header)]), tagged('tbody', rows.map(row))]);
}

function block(token: Exclude<MarkedToken, Tokens.Space>): Tagged {
  switch (token.type) {
    case 'heading':
      // One level, just under an episode's, so that no row can disturb the page's outline.
      return tagged('h3', inline(token.text), { 'data-depth': String(token.depth) });
    case 'code':
      return code(token);
    case 'blockquote':
      return tagged('blockquote', blocks(token.tokens as MarkedToken[]));
    case 'list':
      return list(token);
    case 'table':
      return table(token);
    case 'hr':
      return tagged('hr');
    default:
      return tagged('p', inline(('text' in token ? token.text : token.raw).trimEnd()));
  }
}

const blocks = (tokens: MarkedToken[]): Tagged[] => tokens.filter((token) => token.type !== 'space').map(block);

/** Reads an agent's markdown as blocks. A text that is too long, too deep or beyond the lexer is one plain paragraph. */
export function lex(source: string): Tagged[] {
  const text = showControls(source).replaceAll('\r\n', '\n');
  const plain = [tagged('p', [text])];
  try {
    return source.length > MAX_MARKDOWN_LENGTH ? plain : blocks(blocksOf(text));
  } catch {
    return plain;
  }
}
