// Reads FILE, and reads on as it grows. It is only ever opened for reading.
import type { Stats } from 'node:fs';
import { open, stat, type FileHandle } from 'node:fs/promises';
import { basename } from 'node:path';
import { getHeapStatistics } from 'node:v8';
import { isObject } from '../model/rows/read-row.js';
import { JsonLines } from '../sources/json-lines.js';
import { parseJson } from '../sources/json.js';
import { Contents } from './contents.js';
import { explain, UserError } from './user-error.js';

const MB = 1024 * 1024;
/** Rows take about one and a half times their file in memory, and a file that is replaced is held twice for a moment. */
const MAX_FILE_MB = Math.floor(getHeapStatistics().heap_size_limit / 4 / MB);
const MAX_LIST_BYTES = 256 * MB;
const CHUNK_BYTES = 256 * 1024;
/** How much of what was last read is compared, to tell a file that grew from one that was written over. */
const TAIL_BYTES = 1024;

/** How a file starts that is one JSON value rather than one on each line. */
const ONE_VALUE = /^\s*(?:\[|\{\s*\n|\{\s*"(?:messages|rows)"\s*:\s*\[)/;

export interface Reporter {
  /** One line about something that was skipped or assumed. */
  warn(message: string): void;
  /** How much of a long read is done, from 0 to 1. */
  progress?(fraction: number): void;
}

async function bytesAt(file: FileHandle, position: number, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(length), 0, length, position);
  return buffer.subarray(0, bytesRead);
}

export class InputFile {
  contents: Contents;
  /** Why the file as it is now cannot be read, for whoever is still shown what was read before. */
  problem?: string;

  #lines?: JsonLines;
  #offset = 0;
  #tail: Buffer = Buffer.alloc(0);
  #seen?: Stats;
  #warned = 0;

  constructor(
    private readonly path: string,
    private readonly reporter: Reporter,
  ) {
    this.contents = new Contents(basename(path));
  }

  /** Reads the whole file. One that is `growing` may end in half a line. */
  async read(growing: boolean): Promise<Contents> {
    await this.#withFile((file, stats) => this.#readAfresh(file, stats, growing));
    return this.contents;
  }

  /** Reads what has been added. If the file is now another, `contents` becomes another too. */
  async update(): Promise<void> {
    try {
      if (!(await this.#hasChanged())) return;
      await this.#readOn();
      this.problem = undefined;
    } catch (error) {
      const { message } = error as Error;
      const problem = `${message.replace(this.path, () => basename(this.path))} What was read before is still shown.`;
      if (problem !== this.problem) this.reporter.warn(`${message} What was read before is still served.`);
      this.problem = problem;
    }
  }

  async #hasChanged(): Promise<boolean> {
    const seen = this.#seen;
    // Whatever comes back in the place of a file that was gone is read afresh.
    this.#seen = undefined;
    const { ino, size, mtimeMs } = await stat(this.path).catch(explain(`read ${this.path}`));
    this.#seen = seen;
    return ino !== seen?.ino || size !== seen.size || mtimeMs !== seen.mtimeMs;
  }

  async #readOn(): Promise<void> {
    const seen = this.#seen;
    await this.#withFile(async (file, stats) => {
      const tail = await bytesAt(file, this.#offset - this.#tail.length, this.#tail.length);
      const grew = stats.ino === seen?.ino && stats.size > this.#offset && tail.equals(this.#tail);
      if (!grew || !this.#lines || !this.contents.recognised) return this.#readAfresh(file, stats, true);
      await this.#readLines(file, stats.size, this.#lines);
      this.#lines.pause();
      this.#warn(this.contents);
    });
  }

  async #withFile(use: (file: FileHandle, stats: Stats) => Promise<void>): Promise<void> {
    const failed = explain(`read ${this.path}`);
    const file = await open(this.path).catch(failed);
    try {
      const stats = (this.#seen = await file.stat());
      if (!stats.isFile())
        throw this.#unreadable(stats.isDirectory() ? 'it is a folder, not a file' : 'it is not a regular file');
      if (stats.size > MAX_FILE_MB * MB) {
        throw this.#unreadable(
          `it is over ${MAX_FILE_MB} MB. Keep its newest part with tail, or raise NODE_OPTIONS=--max-old-space-size`,
        );
      }
      await use(file, stats).catch(failed);
    } finally {
      await file.close();
    }
  }

  #unreadable(cause: string): UserError {
    return new UserError(`Cannot read ${this.path}: ${cause}.`);
  }

  async #readAfresh(file: FileHandle, { size }: Stats, growing: boolean): Promise<void> {
    const contents = new Contents(basename(this.path));
    const head = new TextDecoder().decode(await bytesAt(file, 0, 4096));
    this.#lines = undefined;
    this.#offset = this.#warned = 0;
    this.#tail = Buffer.alloc(0);
    if (head.includes('\0'))
      throw this.#unreadable('it is not UTF-8 text. If it is UTF-16, save it as UTF-8; if it is compressed, unpack it');
    if (/\}\r\{/.test(head))
      throw this.#unreadable('its lines end in a carriage return alone. Save it with LF or CRLF');
    if (ONE_VALUE.test(head)) contents.addAll(await this.#readList(file, size));
    else {
      const { problems } = contents.journal;
      const lines = new JsonLines(
        (value, line) => contents.add(value, line),
        (problem) => problems.push(problem),
      );
      await this.#readLines(file, size, lines, (fraction) => this.reporter.progress?.(fraction));
      if (growing && (contents.recognised || /^\s*\{/.test(head))) lines.pause();
      else lines.end();
      this.#lines = lines;
    }
    const [first] = contents.journal.problems;
    if (first && !contents.recognised) {
      this.#lines = undefined;
      throw this.#unreadable(
        `it is not a journal, a history page or a list of rows (${this.#place(first.line, !ONE_VALUE.test(head))}: ${first.cause})`,
      );
    }
    this.#warn(contents);
    this.contents = contents;
  }

  async #readLines(
    file: FileHandle,
    size: number,
    lines: JsonLines,
    progress?: (fraction: number) => void,
  ): Promise<void> {
    while (this.#offset < size) {
      const chunk = await bytesAt(file, this.#offset, Math.min(CHUNK_BYTES, size - this.#offset));
      if (!chunk.length) break;
      this.#offset += chunk.length;
      this.#tail = Buffer.concat([this.#tail, chunk.subarray(-TAIL_BYTES)]).subarray(-TAIL_BYTES);
      lines.write(chunk);
      progress?.(this.#offset / size);
    }
  }

  async #readList(file: FileHandle, size: number): Promise<unknown[]> {
    if (size > MAX_LIST_BYTES) throw this.#unreadable('a JSON list may be 256 MB at most. Write it as JSON Lines');
    const text = new TextDecoder().decode(await bytesAt(file, 0, size));
    if (text.includes('\uFFFD'))
      this.reporter.warn(`${this.path}: some of its characters are not UTF-8, and show as \uFFFD.`);
    let value: unknown;
    try {
      value = parseJson(text);
    } catch (error) {
      // The parser's own message quotes the file, which may be private.
      const position = /at position (\d+)/.exec(String(error))?.[1];
      const where = position ? ` (line ${text.slice(0, +position).split('\n').length})` : '';
      throw this.#unreadable(
        `it is not valid JSON${where}. It must be one list, or have one whole object on each line`,
      );
    }
    return [isObject(value) ? (value.messages ?? value.rows ?? value) : value].flat();
  }

  #place(number: number, inLines = Boolean(this.#lines)): string {
    return `${inLines ? 'line' : 'row'} ${number}`;
  }

  /** Tells of the problems not yet told of, the first few by their place. */
  #warn({ journal: { problems } }: Contents): void {
    const fresh = problems.slice(this.#warned);
    this.#warned = problems.length;
    for (const { line, cause } of fresh.slice(0, 20))
      this.reporter.warn(`${this.path}, ${this.#place(line)}: ${cause}.`);
    if (fresh.length > 20) this.reporter.warn(`${this.path}: ${fresh.length - 20} more could not be read.`);
  }
}
