// A file that is whole JSON values of any number of lines: one list, or pages that were saved one after another.
import { parseJson } from '../sources/json.js';

const STRING_OR_BRACKET = /"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{}]/g;

/** How such a file starts: with a list, with an object that goes on past its line, or with one that wraps a list. */
const STARTS = [
  /^\s*\[/,
  /^\s*\{(?:[^\n]*[,:[{])?[ \t\r]*\n\s*["[{]/,
  /^\s*\{(?:(?!"(?:text|event)")[^\n])*"(?:messages|rows|data|items|events)"\s*:\s*\[/,
];

export const isDocument = (head: string): boolean => STARTS.some((start) => start.test(head));

/** JSON that cannot be read. The parser's own message quotes the file, which may be private. */
export class InvalidJson extends Error {}

/** Where each value at the top level ends, and how many lists and objects there are in all. */
export function outlineOf(text: string): { ends: number[]; containers: number } {
  const ends: number[] = [];
  let [depth, containers] = [0, 0];
  for (const { 0: token, index } of text.matchAll(STRING_OR_BRACKET)) {
    if (token === '[' || token === '{') [depth, containers] = [depth + 1, containers + 1];
    else if (token[0] !== '"' && --depth === 0) ends.push(index + 1);
  }
  // Whatever follows the last value is part of it, and so is not passed over.
  return { ends: [...ends.slice(0, -1), text.length], containers };
}

export function* valuesIn(text: string, ends: number[]): Generator<unknown> {
  for (const [at, end] of ends.entries()) {
    const start = ends[at - 1] ?? 0;
    try {
      yield parseJson(text.slice(start, end));
    } catch (error) {
      const position = /at position (\d+)/.exec(String(error))?.[1];
      throw new InvalidJson(position && ` (line ${text.slice(0, start + +position).split('\n').length})`);
    }
  }
}
