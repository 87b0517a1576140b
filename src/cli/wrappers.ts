// Rows as a program saves them: in a list, in a list of pages, or under a key of an object.
import { isObject } from '../model/rows/read-row.js';
import { stringIn } from '../sources/json.js';
import { isRecord } from '../sources/opencompany/journal/journal.js';
import { rowFault } from '../sources/opencompany/projection/history-row.js';

/** An empty list says that there are no rows only under one of these keys. */
const ROWS_KEYS = ['messages', 'rows', 'data', 'items', 'events'];
const MAX_DEPTH = 4;

export interface Wrapped {
  items: unknown[];
  /** The desk that the wrapper names. */
  desk?: string;
  /** Why it is not clear which items are meant. */
  cause?: string;
}

const isItem = (value: unknown): boolean => isRecord(value) || !rowFault(value);

/** What a value wraps, unless it is itself a row, a record or nothing that we know. */
export function unwrap(value: unknown, depth = 0): Wrapped | undefined {
  if (depth > MAX_DEPTH) return undefined;
  if (Array.isArray(value)) {
    const parts = value.map((item) => unwrap(item, depth + 1));
    return { ...parts.find(Boolean), items: parts.flatMap((part, at) => part?.items ?? [value[at]]) };
  }
  if (!isObject(value) || isItem(value)) return undefined;
  const lists = Object.keys(value).flatMap((key) => {
    const inner = unwrap(value[key], depth + 1);
    return inner ? { key, ...inner } : [];
  });
  const full = lists.filter(({ items, cause }) => cause || items.some(isItem));
  if (full.length > 1)
    return { items: [], cause: `it has rows under several keys. Keep one of ${full.map(({ key }) => key).join(', ')}` };
  const list = full[0] ?? lists.find(({ key }) => ROWS_KEYS.includes(key));
  return list && { ...list, desk: list.desk ?? stringIn(isObject(value.desk) ? value.desk.id : value.desk) };
}
