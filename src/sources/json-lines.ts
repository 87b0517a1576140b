// Reads JSON Lines from bytes, however they are cut.
import { parseJson } from './json.js';

const MAX_LINE_BYTES = 16 * 1024 * 1024;

/** Something wrong with one line. The cause never quotes it: it may be private. */
export interface Problem {
  /** From 1. */
  line: number;
  cause: string;
}

const LINE_FEED = 10;

function joined(pieces: Uint8Array[], length: number): Uint8Array {
  const whole = new Uint8Array(length);
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

export class JsonLines {
  /** Each line is decoded by itself, which drops any byte order mark and keeps plain lines at a byte a character. */
  readonly #decoder = new TextDecoder();
  #line = 1;
  /** The start of a line whose end has not come. Of one that is too long, only the length is kept. */
  #held: Uint8Array[] = [];
  #heldBytes = 0;

  constructor(
    private readonly onValue: (value: unknown, line: number) => void,
    /** `isSkipped` is false for a line that was read all the same. */
    private readonly onProblem: (problem: Problem, isSkipped: boolean) => void,
  ) {}

  write(chunk: Uint8Array | string): void {
    const bytes = typeof chunk === 'string' ? new TextEncoder().encode(chunk) : chunk;
    let start = 0;
    for (let end; (end = bytes.indexOf(LINE_FEED, start)) >= 0; start = end + 1) {
      const piece = new Uint8Array(bytes.buffer, bytes.byteOffset + start, end - start);
      if (this.#heldBytes || piece.length > MAX_LINE_BYTES) {
        this.#hold(piece);
        this.end();
      } else this.#read(piece, true);
      this.#line++;
    }
    this.#hold(bytes.subarray(start));
  }

  /** No more for now: takes a last line that lacks only its line end, and waits for the rest of any other. */
  pause(): void {
    if (this.#heldBytes <= MAX_LINE_BYTES && this.#read(joined(this.#held, this.#heldBytes), false)) this.#release();
  }

  /** The line under way has ended. */
  end(): void {
    if (this.#heldBytes > MAX_LINE_BYTES) this.#report('it is longer than 16 MB');
    else this.#read(joined(this.#held, this.#heldBytes), true);
    this.#release();
  }

  #hold(piece: Uint8Array): void {
    this.#heldBytes += piece.length;
    // A copy, since the writer may fill its buffer again.
    if (this.#heldBytes <= MAX_LINE_BYTES) this.#held.push(new Uint8Array(piece));
  }

  #release(): void {
    this.#held = [];
    this.#heldBytes = 0;
  }

  #report(cause: string, isSkipped = true): void {
    this.onProblem({ line: this.#line, cause }, isSkipped);
  }

  /** Tells whether the line held a value. */
  #read(bytes: Uint8Array, whole: boolean): boolean {
    const text = this.#decoder.decode(bytes);
    let value: unknown;
    try {
      value = text.trim() ? parseJson(text) : undefined;
    } catch {
      if (whole) this.#report('it is not valid JSON');
    }
    if (value === undefined) return false;
    if (text.includes('\uFFFD')) this.#report('some of its characters are not UTF-8, and show as \uFFFD', false);
    this.onValue(value, this.#line);
    return true;
  }
}
