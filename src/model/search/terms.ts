// Words and phrases, and whether a text shows them.
import { showControls } from '../../text/controls.js';
import { plainText } from '../../text/plain.js';
import { fold, foldTracing, type Span } from './fold.js';

export interface Term {
  /** Folded, with single spaces. */
  text: string;
  negated: boolean;
  /** Finds it in folded text as displayed. */
  pattern: RegExp;
  /** Finds its letters in a folded source, whatever markup lies between them. */
  sketch: RegExp;
  /** It has nothing that could be markup, so where a source holds it the screen does. */
  literal: boolean;
}

/** Every character that reading markdown can add or take away. */
const MARKUP = '[\\s!-/:-@[-`{-~☐☑]';
/** The exceptions: links, line-break tags and ticks, whose letters may go too. */
const HIDES_LETTERS = /\]\(|<br|\[x\]/;

/** More of a term would make the sketch no surer, only slower. */
const SKETCH_LENGTH = 32;

export function termOf(typed: string, negated: boolean): Term | undefined {
  const text = fold(typed).trim().replace(/\s+/g, ' ');
  if (!text) return undefined;
  const letters = text.replace(new RegExp(MARKUP, 'g'), '');
  return {
    text,
    negated,
    pattern: new RegExp(text.replace(/[$(-+.?[-^{-}]/g, '\\$&').replaceAll(' ', '\\s+'), 'g'),
    sketch: new RegExp([...letters.slice(0, SKETCH_LENGTH)].join(`${MARKUP}*`)),
    literal: letters === text.replaceAll(' ', ''),
  };
}

/** Tells whether markdown, or one of some plain texts beside it, shows a term. It is parsed only if its source cannot tell. */
export function finderIn(markdown: string, beside: readonly string[]): (term: Term) => boolean {
  const [source, ...others] = [markdown, ...beside].map((text) => fold(showControls(text)));
  let displayed: string | undefined;
  return ({ text, pattern, sketch, literal }) => {
    if (others.some((other) => other.search(pattern) >= 0)) return true;
    if (!HIDES_LETTERS.test(source)) {
      if (literal && source.includes(text)) return true;
      if (!sketch.test(source)) return false;
    }
    return (displayed ??= fold(plainText(markdown))).search(pattern) >= 0;
  };
}

/** Where a query's words and phrases stand in a displayed text, in order and without overlaps. */
export function findTerms(displayed: string, { terms }: { terms: readonly Term[] }): Span[] {
  const [folded, trace] = foldTracing(displayed);
  const found = terms
    .filter(({ negated }) => !negated)
    .flatMap(({ pattern }) =>
      Array.from(folded.matchAll(pattern), (hit) => trace([hit.index, hit.index + hit[0].length])),
    )
    .sort(([a], [b]) => a - b);
  const spans: Span[] = [];
  for (const span of found) {
    const last = spans.at(-1);
    if (last && span[0] < last[1]) last[1] = Math.max(last[1], span[1]);
    else spans.push(span);
  }
  return spans;
}
