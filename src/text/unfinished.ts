// A text that is still being written, made fit to show: what is half typed is closed, or held back.
import { inlineTokens } from './inline.js';
import { textOf } from './tokens.js';

const FENCE = /^[ \t>]*(?:`{3,}|~{3,})/gm;
/** A last line that is only the start of a fence, a rule, a heading, an item or a quote. */
const BARE_MARKS = /(?:^|\n)[ \t]*(?:[`~#>*_-]+|\d+[.)])[ \t]*$/;
/** A table's head, until the rule under it is whole. */
const TABLE_START = /(?:^|\n(?!\|)[^\n]*)(\n?\|[^\n]*(?:\n[ |:-]*)?)$/;
const OPEN_LINK = /!?\[([^[\]\n]*)(?:\](?:\([^()\n]*)?)?$/;
const LAST_MARKS = /(?<![*_~`\\])[*_~`\\]+$/;
const CLOSERS = ['`', '**', '*', '~~', '__', '_'];
/** Emphasis is looked for no further back than this. */
const TAIL_LENGTH = 2000;

/** Adds each closing mark that makes an opening one go. The inline reader is asked, so that the two cannot disagree. */
function closed(paragraph: string): string {
  const shownLength = (text: string): number => textOf(inlineTokens(text)).length;
  const closer = CLOSERS.find(
    (marks) => paragraph.includes(marks) && shownLength(paragraph + marks) < shownLength(paragraph),
  );
  return closer ? closed(paragraph + closer) : paragraph;
}

export function presentable(unfinished: string): string {
  const start = Math.max(unfinished.lastIndexOf('\n\n'), unfinished.length - TAIL_LENGTH, 0);
  const [finished, tail] = [unfinished.slice(0, start), unfinished.slice(start)];
  const isInCode = (unfinished.match(FENCE)?.length ?? 0) % 2 === 1;
  if (isInCode) return unfinished.replace(/\n[ \t]*[`~]{1,2}$/, '');
  if (/(?:`{3}|~{3})\s*$/.test(tail)) return unfinished;
  const table = TABLE_START.exec(tail)?.[1] ?? '';
  const words = tail
    .slice(0, tail.length - table.length)
    .replace(BARE_MARKS, '')
    .replace(OPEN_LINK, '$1');
  return finished + closed(words.replace(LAST_MARKS, '').trimEnd());
}
