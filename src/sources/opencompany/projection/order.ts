// A host's ids are positions in its journal, so they give the order of rows however those were fetched or saved.
import { isObject, readId } from '../../../model/rows/read-row.js';
import { fieldsOf } from '../spelling.js';

/** Whether some rows are a host's history, and not MessageViews: only a host's have a speaker's channel, a thread or a fold. */
export function isHistory(rows: readonly unknown[]): boolean {
  const has = (...keys: string[]): boolean =>
    rows.some((given) => {
      const row = fieldsOf(given);
      return !row.projected && keys.some((key) => (row[key] ?? '') !== '');
    });
  const folds = ['asideConversation', 'referralConversation', 'agentConversations'];
  return has('channel', 'episode', 'hive', ...folds) || (has('parentId') && !has('hiveMove', 'episodeId'));
}

/** The indexes of `values` by rising `key`, if every key is a whole number. A value with none stays after its neighbour. */
export function orderBy(values: readonly unknown[], key: 'id' | 'seq'): number[] {
  const indexes = Array.from(values.keys());
  const ids = Array.from(values, (value) => (isObject(value) ? readId(fieldsOf(value)[key]) : undefined));
  if (!ids.every((id) => id === undefined || /^\d+$/.test(id))) return indexes;
  let rank = -1n;
  const ranks = ids.map((id) => (rank = id === undefined ? rank : BigInt(id)));
  return indexes.sort((a, b) => (ranks[a] < ranks[b] ? -1 : +(ranks[a] > ranks[b])));
}

/** The indexes of some rows, oldest first. A MessageView's id is opaque, so those stay as they are. */
export const hostOrder = (rows: readonly unknown[]): number[] =>
  isHistory(rows) ? orderBy(rows, 'id') : Array.from(rows.keys());
