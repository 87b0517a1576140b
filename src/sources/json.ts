// Reading the JSON that a host writes.
import { isObject, readId, type Fields } from '../model/rows/read-row.js';

/** A key's value of 16 digits or more. A quote after a word character can only close a string. */
const LONG_INTEGER = /(\w"\s*:\s*)(\d{16,})(?=\s*[,}])/g;

/** A record's own position is the greatest that it names, so its top level tells. */
function hasLostDigits(value: unknown): boolean {
  if (Array.isArray(value)) return value.some(hasLostDigits);
  if (isObject(value))
    for (const key in value) if (typeof value[key] === 'number' && value[key] > Number.MAX_SAFE_INTEGER) return true;
  return false;
}

/** `JSON.parse` for a record or a list of them, but ids past 2^53 keep every digit, as strings. */
export function parseJson(text: string): unknown {
  const value: unknown = JSON.parse(text);
  return hasLostDigits(value) ? JSON.parse(text.replace(LONG_INTEGER, '$1"$2"')) : value;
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
