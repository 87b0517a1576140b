// Reading the JSON that a host writes.
import { isObject, readId, type Fields } from '../model/read-row.js';

/** A key's value of 16 digits or more. A quote after a word character can only close a string. */
const LONG_INTEGER = /(\w"\s*:\s*)(\d{16,})(?=\s*[,}])/g;

/** `JSON.parse`, but ids past 2^53 keep every digit, as strings. */
export const parseJson = (text: string): unknown =>
  JSON.parse(/\d{16}/.test(text) ? text.replace(LONG_INTEGER, '$1"$2"') : text);

export const stringIn = (value: unknown): string | undefined =>
  typeof value === 'string' && value ? value : undefined;

export const objectsIn = (value: unknown): Fields[] => (Array.isArray(value) ? value.filter(isObject) : []);

export const idsIn = (value: unknown): string[] =>
  Array.isArray(value) ? value.flatMap((each) => readId(each) ?? []) : [];

/** An object's keys in camelCase: the journal spells in snake_case what the stream and the routes do not. */
export const camelCased = (source: Fields): Fields =>
  Object.fromEntries(
    Object.entries(source).map(([key, value]) => [key.replace(/_(.)/g, (_, next) => next.toUpperCase()), value]),
  );

/** Whether two JSON values are equal. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => sameJson((a as Fields)[key], (b as Fields)[key]));
}
