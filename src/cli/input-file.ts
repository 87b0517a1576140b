// Reads FILE, and reads on as it grows. It is only ever opened for reading.
import type { Stats } from 'node:fs';
import { open, stat, type FileHandle } from 'node:fs/promises';
import { basename } from 'node:path';
import { getHeapStatistics } from 'node:v8';
import { crc32 } from 'node:zlib';
import { JsonLines } from '../sources/json-lines.js';
import { fileAt, namesBeside, type Names } from './company-folder.js';
import { Contents } from './contents.js';
import { InvalidJson, isDocument, outlineOf, valuesIn } from './documents.js';
import { explain, UserError } from './user-error.js';

const MB = 1024 * 1024;
/** The heap that long-lived objects can use: the rest of Node's limit is for new ones. */
const HEAP_BYTES = getHeapStatistics().heap_size_limit - 96 * MB;
/** Rows take about one and a half times their file in memory, and a file that is replaced is held twice for a moment. */
const MAX_FILE_MB = Math.floor(HEAP_BYTES / 4 / MB);
/** However short a row is, reading and exporting it takes memory. A desk or an episode takes that of several. */
const MAX_ROWS = Math.floor(HEAP_BYTES / 2048);
const ROWS_IN_A_GROUP = 3;
const CONTAINERS_IN_A_ROW = 2;
const TOO_MUCH = 'Keep its newest part with tail, or raise NODE_OPTIONS=--max-old-space-size';
const MAX_LIST_BYTES = 256 * MB;
const CHUNK_BYTES = 256 * 1024;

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

async function* chunksOf(file: FileHandle, start: number, end: number): AsyncGenerator<Buffer> {
  for (let at = start; at < end;) {
    const chunk = await bytesAt(file, at, Math.min(CHUNK_BYTES, end - at));
    if (!chunk.length) return;
    at += chunk.length;
    yield chunk;
  }
}

/** What the start of a file shows to be wrong with it. */
function faultIn(head: string): string | undefined {
  if (head.includes('\0'))
    return 'it is not UTF-8 text. If it is UTF-16, save it as UTF-8; if it is compressed, unpack it';
  if (/\}\r\{/.test(head)) return 'its lines end in a carriage return alone. Save it with LF or CRLF';
  if (/^\s*HTTP\/\d/.test(head)) return 'it starts with HTTP headers. Save only the body, as curl does without -i';
  if (/^\{"record":"/.test(head)) return 'it is the host’s own log. The conversation is in events.jsonl, beside it';
  return undefined;
}

export class InputFile {
  contents: Contents;
  /** Why the file as it is now cannot be read, for whoever is still shown what was read before. */
  problem?: string;

  #lines?: JsonLines;
  #offset = 0;
  /** Of all that has been read, to tell a file that only grew from one that was also edited. */
  #checksum = 0;
  #seen?: Stats;
  #warned = 0;

  /** `path` may be a company's folder. */
  static async at(path: string, reporter: Reporter): Promise<InputFile> {
    const file = await fileAt(path);
    return new InputFile(file, reporter, await namesBeside(file, reporter.warn));
  }

  constructor(
    readonly path: string,
    private readonly reporter: Reporter,
    private readonly names: Names = {},
  ) {
    this.contents = new Contents(basename(path), names);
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
    const { ino, size, ctimeMs } = await stat(this.path).catch(explain(`read ${this.path}`));
    this.#seen = seen;
    return ino !== seen?.ino || size !== seen.size || ctimeMs !== seen.ctimeMs;
  }

  async #readOn(): Promise<void> {
    const seen = this.#seen;
    await this.#withFile(async (file, stats) => {
      const lines = this.contents.kind && stats.ino === seen?.ino ? this.#lines : undefined;
      if (!lines || !(await this.#startsAsRead(file))) return this.#readAfresh(file, stats, true);
      await this.#readLines(file, stats.size, lines, this.contents);
      lines.pause();
      this.contents.settle();
      if (this.contents.needsRereading) return this.#readAfresh(file, stats, true);
      this.#warn(this.contents);
    });
  }

  async #startsAsRead(file: FileHandle): Promise<boolean> {
    let checksum = 0;
    for await (const chunk of chunksOf(file, 0, this.#offset)) checksum = crc32(chunk, checksum);
    return checksum === this.#checksum;
  }

  async #withFile(use: (file: FileHandle, stats: Stats) => Promise<void>): Promise<void> {
    const failed = explain(`read ${this.path}`);
    const file = await open(this.path).catch(failed);
    try {
      const stats = (this.#seen = await file.stat());
      if (!stats.isFile())
        throw this.#unreadable(stats.isDirectory() ? 'it is a folder, not a file' : 'it is not a regular file');
      if (stats.size > MAX_FILE_MB * MB) throw this.#unreadable(`it is over ${MAX_FILE_MB} MB. ${TOO_MUCH}`);
      await use(file, stats).catch(failed);
    } finally {
      await file.close();
    }
  }

  #unreadable(cause: string): UserError {
    return new UserError(`Cannot read ${this.path}: ${cause}.`);
  }

  #checkCount(count: number): void {
    if (count > MAX_ROWS) throw this.#unreadable(`it has too many rows. ${TOO_MUCH}`);
  }

  #checkSize({ size, journal }: Contents): void {
    const groups = journal.desks.reduce((sum, { projector }) => sum + 1 + projector.episodeCount, 0);
    this.#checkCount(size + journal.problems.length + groups * ROWS_IN_A_GROUP);
  }

  async #readAfresh(file: FileHandle, stats: Stats, growing: boolean, sortsRecords = false): Promise<void> {
    const contents = Object.assign(new Contents(basename(this.path), this.names), { sortsRecords });
    const head = new TextDecoder().decode(await bytesAt(file, 0, 4096));
    this.#lines = undefined;
    this.#offset = this.#warned = this.#checksum = 0;
    const fault = faultIn(head);
    if (fault) throw this.#unreadable(fault);
    const lines = isDocument(head)
      ? undefined
      : new JsonLines(
          (value, line) => contents.add(value, line),
          (problem, isSkipped) => contents.journal.report(problem, isSkipped),
        );
    if (lines) await this.#readLines(file, stats.size, lines, contents);
    else await this.#readDocument(file, stats.size, contents);
    if (growing && (contents.kind || /^\s*\{/.test(head))) lines?.pause();
    else lines?.end();
    this.#checkSize(contents);
    contents.settle();
    this.#checkSize(contents);
    if (contents.needsRereading && !sortsRecords) return this.#readAfresh(file, stats, growing, true);
    const [first] = contents.journal.problems.sort((a, b) => a.line - b.line);
    if (first && !contents.kind) {
      const place = `${lines ? 'line' : 'row'} ${first.line}`;
      throw this.#unreadable(`it is not a journal, a history page or a list of rows (${place}: ${first.cause})`);
    }
    this.#lines = lines;
    this.#warn(contents);
    this.contents = contents;
  }

  async #readLines(file: FileHandle, size: number, lines: JsonLines, contents: Contents): Promise<void> {
    for await (const chunk of chunksOf(file, this.#offset, size)) {
      this.#checkSize(contents);
      this.#offset += chunk.length;
      this.#checksum = crc32(chunk, this.#checksum);
      lines.write(chunk);
      if (contents !== this.contents) this.reporter.progress?.(this.#offset / size);
    }
  }

  async #readDocument(file: FileHandle, size: number, contents: Contents): Promise<void> {
    if (size > MAX_LIST_BYTES) throw this.#unreadable('a JSON list may be 256 MB at most. Write it as JSON Lines');
    const text = new TextDecoder().decode(await bytesAt(file, 0, size));
    if (text.includes('\uFFFD'))
      this.reporter.warn(`${this.path}: some of its characters are not UTF-8, and show as \uFFFD.`);
    const { ends, containers } = outlineOf(text);
    // It is all parsed at once, so its rows are guessed at first.
    this.#checkCount(containers / CONTAINERS_IN_A_ROW);
    try {
      for (const value of valuesIn(text, ends)) contents.add(value);
    } catch (error) {
      if (!(error instanceof InvalidJson)) throw error;
      throw this.#unreadable(
        `it is not valid JSON${error.message}. It must be one list, or have one whole object on each line`,
      );
    }
  }

  /** Tells of the problems not yet told of, the first few by their place. */
  #warn({ journal: { problems } }: Contents): void {
    const fresh = problems.slice(this.#warned);
    this.#warned = problems.length;
    for (const { line, cause } of fresh.slice(0, 20))
      this.reporter.warn(`${this.path}, ${this.#lines ? 'line' : 'row'} ${line}: ${cause}.`);
    if (fresh.length > 20) this.reporter.warn(`${this.path}: ${fresh.length - 20} more could not be read.`);
  }
}
