// Writes text for other people's markdown renderers, so that it shows as it does here and can do nothing else.
import { showControls } from './controls.js';
import { lex } from './lex.js';
import { isLive } from './links.js';
import { textOf, type Tagged, type Token } from './tokens.js';

const escapeMarks = (text: string): string =>
  text.replace(/[\\`*[\]~|]|(?<![^\W_])_|_(?![^\W_])|#(?!\w)|&(?=#?\w+;)|(?<=ftp):/gi, '\\$&').replaceAll('<', '&lt;');

const escapeLineStart = (line: string): string =>
  line
    .trim()
    .replace(/^(?:[-+=>]|:(?=-))/, '\\$&')
    .replace(/^(\d+)([.)])(?!\S)/, '$1\\$2');

/** Any text as one line of markdown that says just that. */
export const portableLine = (text: string): string =>
  escapeLineStart(escapeMarks(showControls(text).replace(/\s+/g, ' ')));

/** Any text as a code block that nothing in it can close. */
export function portableCode(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}\n${showControls(text).replaceAll('\r\n', '\n')}\n${fence}`;
}

/** An address as a link, or as text if it is none that a row could link to. */
export const portableAddress = (href: string): string =>
  isLive(href) ? `<${href.replace(/[\s<>`]/g, encodeURIComponent)}>` : portableLine(href);

export const quoted = (markdown: string): string =>
  markdown
    .split('\n')
    .map((line) => (line ? `> ${line}` : '>'))
    .join('\n');

const MARKS: Partial<Record<Tagged['tag'], string>> = { strong: '**', em: '*', del: '~~' };

/** Other renderers miss a mark between punctuation and a letter, as in `**注意：**请`, so the punctuation goes outside. */
const EDGES =
  /^([\u3001-\u301f\uff01-\uff0f\uff1a-\uff20]{0,9})([^]*?)([\u3001-\u301f\uff01-\uff0f\uff1a-\uff20]{0,9})$/;

function inline(token: Token): string {
  if (typeof token === 'string') return escapeMarks(token);
  const { tag, children, attributes } = token;
  const text = textOf([token]);
  // A renderer may miss a code span, so none holds what would then be live.
  if (tag === 'code' && !/[`<[\n]/.test(text)) return `\`${text}\``;
  const mark = MARKS[tag];
  if (!mark && tag !== 'a') return escapeMarks(text);
  const inside = children.map(inline).join('');
  if (mark) {
    const [, before, marked, after] = EDGES.exec(inside)!;
    return before + (marked && mark + marked + mark) + after;
  }
  const { href = '', title } = attributes!;
  const link = portableAddress(href);
  return (href.endsWith(text) ? link : `${inside} (${link})`) + (title ? ` “${escapeMarks(title)}”` : '');
}

/** In a cell, a pipe needs its backslash inside a code span or an address too. */
const cell = ({ children }: Tagged): string =>
  children
    .map(inline)
    .join('')
    .replace(/\s+/g, ' ')
    .replace(/\\[^]|\|/g, (found) => (found === '|' ? '\\|' : found));

/** A heading is bold as a whole. */
const unbold = (token: Token): Token[] =>
  typeof token === 'string' ? [token] : token.tag === 'strong' ? token.children.flatMap(unbold) : [token];

const indentOf = (line: string): string => /^[ \t]*(?=\S)/.exec(line)?.[0] ?? '';

const paragraph = (tokens: Token[]): string =>
  tokens
    .map(inline)
    .join('')
    .split('\n')
    .map((line, at) => (at ? indentOf(line) : '') + escapeLineStart(line))
    .join('  \n');

/** A renderer counts on from a list's first number. A change of delimiter starts a new list, and so keeps any other. */
function list(items: Tagged[]): string {
  let [next, delimiter] = [items[0]?.attributes?.value, '.'];
  const item = ({ children, attributes: { value } = {} }: Tagged): string => {
    if (value !== next) delimiter = delimiter === '.' ? ')' : '.';
    next = value && String(+value + 1);
    const bullet = value ? `${value}${delimiter} ` : '- ';
    return bullet + blocks(children).replace(/\n(?=.)/g, `\n${' '.repeat(bullet.length)}`);
  };
  return items.map(item).join('\n');
}

function table(sections: Tagged[]): string {
  const rows = sections.flatMap(({ children }) => children as Tagged[]);
  const [head, ...body] = rows.map(({ children }) => (children as Tagged[]).map(cell));
  const width = rows.reduce((most, { children }) => Math.max(most, children.length), 0);
  const columns = Array.from({ length: width }, (_, at) => head[at] ?? '');
  return [columns, columns.map(() => '---'), ...body].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function block({ tag, children }: Tagged): string {
  switch (tag) {
    case 'h3':
      return `**${paragraph(children.flatMap(unbold))}**`;
    case 'hr':
      return '___';
    case 'blockquote':
      return quoted(blocks(children));
    case 'ul':
    case 'ol':
      return list(children as Tagged[]);
    case 'table':
      return table(children as Tagged[]);
    case 'figure':
      return blocks(children);
    case 'pre':
      return portableCode(textOf(children));
    default:
      return paragraph(children);
  }
}

const blocks = (tokens: Token[]): string => (tokens as Tagged[]).map(block).filter(Boolean).join('\n\n');

/** An agent's markdown as GFM, with no heading, HTML, image or open fence. */
export const portableMarkdown = (source: string): string => blocks(lex(source));
