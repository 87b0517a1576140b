// Which stars, underscores and tildes are markup: CommonMark's flanking rules, less what is likelier code or arithmetic.
import { tagged, type Token } from './tokens.js';

const OPERAND_END = /[A-Za-z\d)\]%]/;
const OPERAND_START = /[A-Za-z\d([]/;
const CJK = /[\u2e80-\ud7ff\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef]/;
/** What follows a mark inside a path: `/`, `\` or a file's extension. */
const PATH_GOES_ON = /^(?:[/\\]|\.\w)/;

/** Bounds both the depth of nesting and the search for an opener. */
const MAX_OPEN = 16;

const isSpace = (character: string): boolean => !character.trim();

const isPunctuation = (character: string): boolean => /[\p{P}\p{S}\p{Cs}\ufe0f]/u.test(character);

const isBoundary = (character: string): boolean => isSpace(character) || isPunctuation(character);

/** Whether a mark leans on the character on its `inner` side. CJK has no spaces to tell by. */
const leansOn = (inner: string, outer: string): boolean =>
  !isSpace(inner) && (!isPunctuation(inner) || isBoundary(outer) || CJK.test(inner + outer));

/** `ahead` is the two characters after the run. */
function canOpen(run: string, before: string, ahead: string): boolean {
  const after = ahead.charAt(0);
  if (!leansOn(after, before)) return false;
  if (run[0] === '~') return true;
  if (run[0] === '_') return isBoundary(before) && !/[/\\.]/.test(before);
  if (OPERAND_END.test(before)) return false;
  if (/[,;)\]}\\]/.test(after) || /''|""|<>/.test(before + after)) return false;
  if (run === '*') return !/[/\\._]/.test(before) && !/[/._-]/.test(after);
  return !/[/\\]/.test(before) || !PATH_GOES_ON.test(ahead);
}

function canClose(run: string, before: string, ahead: string): boolean {
  const after = ahead.charAt(0);
  if (!leansOn(before, after)) return false;
  if (run[0] === '~') return true;
  if (run[0] === '_') return isBoundary(after) && !PATH_GOES_ON.test(ahead);
  if (OPERAND_END.test(before) && OPERAND_START.test(after)) return false;
  if (/[([{]/.test(before) || /''|""|<>/.test(before + after)) return false;
  const inPath = /[/\\]/.test(before);
  if (run === '*') return !inPath && (ahead === '/*' || !PATH_GOES_ON.test(ahead)) && !/^(?:_|[-$]\d)/.test(ahead);
  return !inPath || !PATH_GOES_ON.test(ahead);
}

interface Opener {
  /** Where it stands among the tokens, as the marks that are still unpaired. */
  index: number;
  /** The character after it. */
  after: string;
}

/** Pairs the marks of one block as they are met. A mark that finds no partner stays text. */
export class Emphasis {
  readonly #tokens: Token[];
  readonly #open: Opener[] = [];

  constructor(tokens: Token[]) {
    this.#tokens = tokens;
  }

  /** Adds the run of marks that stands at `at` in `text`. */
  add(run: string, text: string, at: number): void {
    const before = text.charAt(at - 1);
    const ahead = text.slice(at + run.length, at + run.length + 2);
    const isMark = run[0] === '~' ? run.length === 2 : run.length <= 3;
    const left = isMark && canClose(run, before, ahead) ? this.#close(run, before) : run;
    // After a star that opened nothing, an underscore is part of a pattern: `*_test.go`.
    const inPattern = before === '*' && this.#open.at(-1)?.index !== this.#tokens.length - 1;
    if (isMark && left === run && !inPattern && canOpen(run, before, ahead)) {
      if (this.#open.push({ index: this.#tokens.length, after: ahead[0] }) > MAX_OPEN) this.#open.shift();
    }
    if (left) this.#tokens.push(left);
  }

  /** Closes what the run can, and gives the marks that are left over. */
  #close(run: string, before: string): string {
    const tokens = this.#tokens;
    const found = this.#open.findLastIndex(({ index, after }) => {
      const marks = tokens[index] as string;
      const fits = marks === run || (marks[0] === run[0] && Math.max(marks.length, run.length) === 3);
      // Slashes inside both ends make a path pattern.
      return fits && !(after === '/' && before === '/');
    });
    if (found < 0) return run;
    const { index } = this.#open[found];
    const [marks, ...inside] = tokens.splice(index) as [string, ...Token[]];
    const used = Math.min(marks.length, run.length);
    const unused = marks.slice(used);
    this.#open.length = unused ? found + 1 : found;
    if (unused) tokens.push(unused);
    const span = tagged(run[0] === '~' ? 'del' : used > 1 ? 'strong' : 'em', inside);
    tokens.push(used === 3 ? tagged('em', [span]) : span);
    return run.length > used ? this.#close(run.slice(used), before) : '';
  }
}
