// Reading the JSON that a host writes.
import { isObject, readId, type Fields } from '../model/rows/read-row.js';

/** A string or a number, in valid JSON. */
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
/** Any number of fewer digits comes back from a double as it was written. */
const MANY_DIGITS = /\d[\d.]{15}/;
/** Starts a string that stands for a number. Unicode sets this character aside for such uses. */
const MARK = '\uFDD0';
const MARKED = /"\uFDD0([-+.\deE]+)"/g;
/** The keys of a step that may hold a tool's own data. */
const DATA_KEYS = ['label', 'detail', 'result', 'failure'];

const losesDigits = (token: string): boolean => token[0] !== '"' && MANY_DIGITS.test(token);

/** Makes each marked number a string of its digits, and a tool's data the JSON that was written. */
function unmarked(value: unknown, isData = false): unknown {
  if (typeof value === 'string') return value.startsWith(MARK) ? value.slice(1) : value;
  if (typeof value !== 'object' || !value) return value;
  if (isData) return JSON.stringify(value).replace(MARKED, '$1');
  if (Array.isArray(value)) return value.map((item) => unmarked(item));
  const isStep = 'label' in value || 'kind' in value;
  const entries = Object.entries(value);
  return Object.fromEntries(entries.map(([key, each]) => [key, unmarked(each, isStep && DATA_KEYS.includes(key))]));
}

/**
 * `JSON.parse`, but a long number keeps every digit, as a string.
 * A reviver cannot do this, since it is given a number's source only from Firefox 135 and Safari 18.4.
 */
export function parseJson(text: string): unknown {
  const value: unknown = JSON.parse(text);
  if (!MANY_DIGITS.test(text)) return value;
  const marked = text.replace(STRING_OR_NUMBER, (token) => (losesDigits(token) ? `"${MARK}${token}"` : token));
  return marked === text ? value : unmarked(JSON.parse(marked));
}

export const stringIn = (value: unknown): string | undefined =>
  typeof value === 'string' && value ? value : undefined;

export const objectsIn = (value: unknown): Fields[] => (Array.isArray(value) ? value.filter(isObject) : []);

export const idsIn = (value: unknown): string[] =>
  Array.isArray(value) ? value.flatMap((each) => readId(each) ?? []) : [];

/** Whether two JSON values are equal. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => sameJson((a as Fields)[key], (b as Fields)[key]));
}
