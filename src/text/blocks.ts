// marked's block lexer, kept from taking for markup what agents mean as text, and from running long.
import { Lexer, Tokenizer, type MarkedToken, type Token, type Tokens, type TokensList } from 'marked';
import { DISPLAYED_MATHS, MATHS } from './maths.js';

/** Put before a line that must stay text. No source holds it, since controls are spelled out first. */
export const AS_TEXT = '\x01';

/** A line's quote marks and bullets, then what would start a block that agents do not mean. */
const FALSE_START =
  /^(?! *([-*])(?: *\1){2,} *$)(?=((?:[ \t]*(?:>(?!\S)|(?:[-*]|(?!0\d)\d{1,9}[.)])(?=[ \t]+\S)))*[ \t]*))\2(?=[+<[>]|0\d|(?:[-*]|\d+[.)]|#+)[ \t]*$)/gm;

export const unguarded = (text: string): string => text.replaceAll(AS_TEXT, '');

const MAX_DEPTH = 24;
/** Each level of nesting reads its part again. These bound the whole, counted in characters read. */
const MAX_READINGS = 8;
const COST_OF_A_READING = 20;
const FREE_ALLOWANCE = 20_000;
/** marked reads the rest of a quote again each time that it resumes after an unmarked line. */
const MAX_RESUMPTIONS = 24;
/** A browser lays out a table's whole grid, the cells that a short line leaves out included. */
const MAX_CELLS_PER_CHARACTER = 8;

const CELL_WITH_SPANS = new RegExp(String.raw`((?:\\\|(?!$)|\x60[^\x60]*\x60|${MATHS.source}|[^|])*)\|`, 'g');

/** A row's cells. Unlike GFM it keeps those past the last column, and a pipe in code or maths if the row is too long. */
function cellsOf(line: string, columns = Infinity): string[] {
  const row = `${line.trim().replace(/^\||(?<!\\)\|$/g, '')}|`;
  const split = (cell: RegExp): string[] => Array.from(row.matchAll(cell), (match) => match[1].trim());
  const cells = split(/((?:\\\|(?!$)|[^|])*)\|/g);
  return cells.length > columns ? split(CELL_WITH_SPANS) : cells;
}

const ALIGNS = [null, 'left', 'right', 'center'] as const;

class BlockTokenizer extends Tokenizer {
  override html(): undefined {}
  override def(): undefined {}
  override lheading(): undefined {}

  override blockquote(source: string): Tokens.Blockquote | undefined {
    if (!/^ {0,3}>/.test(source)) return undefined;
    const [lines] = source.split(/\n[ \t]*\n/, 1);
    if (lines.split(/^(?! {0,3}>).*\n {0,3}>/m).length > MAX_RESUMPTIONS)
      throw new RangeError('The quote is too broken.');
    return super.blockquote(source);
  }

  override table(source: string): Tokens.Table | undefined {
    const match = /^.*\n[ :-]*\|/.test(source) && this.rules.block.table.exec(source);
    if (!match) return undefined;
    const [raw, head, rule, body = ''] = match;
    const align = cellsOf(rule).map((dashes) => ALIGNS[+dashes.startsWith(':') + 2 * +dashes.endsWith(':')]);
    const [header, ...rows] = [head, ...body.split('\n').filter((line) => line.trim())].map((line, row) =>
      cellsOf(line, align.length).map((text, at) => ({ text, tokens: [], header: !row, align: align[at] ?? null })),
    );
    if (header.length !== align.length) return undefined;
    const columns = rows.reduce((most, { length }) => Math.max(most, length), header.length);
    if (columns * rows.length > raw.length * MAX_CELLS_PER_CHARACTER) throw new RangeError('The table is too sparse.');
    return { type: 'table', raw, header, align, rows };
  }
}

/** WebKit tries this rule of marked's at every character in spite of its `^`, and a list asks it once for each item. */
class StickyRule extends RegExp {
  override exec(source: string): RegExpExecArray | null {
    this.lastIndex = 0;
    return super.exec(source);
  }
}
const BLOCK_RULES = { ...Lexer.rules.block.gfm, hr: new StickyRule(Lexer.rules.block.gfm.hr, 'y') };

class BlockLexer extends Lexer {
  #depth = 0;
  #allowance: number;

  constructor(length: number) {
    const tokenizer = new BlockTokenizer();
    super({ gfm: true, tokenizer });
    tokenizer.rules.block = BLOCK_RULES;
    this.#allowance = FREE_ALLOWANCE + length * MAX_READINGS;
  }

  override blockTokens(source: string, tokens?: Token[], clipped?: boolean): TokensList {
    this.#allowance -= COST_OF_A_READING + source.length;
    if (++this.#depth > MAX_DEPTH || this.#allowance < 0) throw new RangeError('The text is nested too deeply.');
    const blocks = super.blockTokens(source, tokens, clipped);
    this.#depth--;
    return blocks as TokensList;
  }
}

/** The blocks of a text, their inline content unread. Throws on a text that would take too long. */
export function blocksOf(text: string): MarkedToken[] {
  const guarded = text
    .replace(DISPLAYED_MATHS, (maths) => maths.replace(/\n[ \t]*/g, `$&${AS_TEXT}`))
    .replace(FALSE_START, `$&${AS_TEXT}`);
  return new BlockLexer(guarded.length).blockTokens(guarded, []) as MarkedToken[];
}
