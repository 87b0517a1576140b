// Reads JSON Lines from bytes, however they are cut.
import { parseJson } from './json.js';

/** The longest line that is read, in characters. */
export const MAX_LINE = 16 * 1024 * 1024;

/** Something wrong with one line. The cause never quotes it: it may be private. */
export interface Problem {
  /** From 1. */
  line: number;
  cause: string;
}

export class JsonLines {
  readonly #decoder = new TextDecoder();
  #line = 1;
  /** The start of a line whose end has not come, unless that line has been dealt with already. */
  #held: string | undefined = '';

  constructor(
    private readonly onValue: (value: unknown, line: number) => void,
    private readonly onProblem: (problem: Problem) => void,
  ) {}

  write(chunk: Uint8Array | string): void {
    const text = typeof chunk === 'string' ? chunk : this.#decoder.decode(chunk, { stream: true });
    let start = 0;
    for (let end; (end = text.indexOf('\n', start)) >= 0; start = end + 1) {
      if (this.#held !== undefined) this.#read(this.#held + text.slice(start, end));
      this.#held = '';
      this.#line++;
    }
    if (this.#held === undefined) return;
    this.#held += text.slice(start);
    if (this.#held.length <= MAX_LINE) return;
    this.#read(this.#held);
    this.#held = undefined;
  }

  /** No more for now: takes a last line that lacks only its line end, and waits for the rest of any other. */
  pause(): void {
    if (this.#held?.trimEnd().endsWith('}') && this.#read(this.#held, false)) this.#held = '';
  }

  /** No more at all. */
  end(): void {
    if (this.#held) this.#read(this.#held);
    this.#held = '';
  }

  /** Tells whether the line held a value. */
  #read(text: string, whole = true): boolean {
    const line = this.#line;
    if (text.length > MAX_LINE) {
      this.onProblem({ line, cause: 'it is longer than 16 MB' });
      return false;
    }
    let value: unknown;
    try {
      // Trimming also drops the byte order mark that joining two files leaves inside them.
      value = parseJson(text.trim());
    } catch {
      if (whole && text.trim()) this.onProblem({ line, cause: 'it is not valid JSON' });
      return false;
    }
    if (text.includes('\uFFFD'))
      this.onProblem({ line, cause: 'some of its characters are not UTF-8, and show as \uFFFD' });
    this.onValue(value, line);
    return true;
  }
}
