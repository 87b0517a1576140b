// What a host's row carries besides its words: files, and data that only a page's hooks use.
import { isObject, readId, type Fields } from '../../../model/rows/read-row.js';
import type { MessageView } from '../../../model/rows/types.js';
import { objectsIn, stringIn } from '../../json.js';
import { fieldsOf } from '../spelling.js';

/** `outputs` and `attachments` are here too, since a page needs their ids to link to the files. */
const EXTRA_LISTS = ['reactions', 'mentions', 'outputs', 'attachments'];
/** Keeps the `extra` that a row came with. */
export function keepExtra(row: MessageView, { extra }: Fields): void {
  if (isObject(extra) && !row.elided) row.extra = extra;
}

/** Adds to a row that is still ours to change. */
export function takeBelongings(row: MessageView, source: Fields): void {
  if (row.elided) return;
  const outputs = objectsIn(source.outputs).map(fieldsOf);
  const names = outputs.map(({ title, kind }) => ({ name: stringIn(title) ?? stringIn(kind) ?? 'output' }));
  if (names.length) row.attachments = [...(row.attachments ?? []), ...names];
  for (const key of ['parentId', 'taskId']) {
    const id = readId(source[key]);
    if (id) row.extra = { ...row.extra, [key]: id };
  }
  for (const key of EXTRA_LISTS) if (objectsIn(source[key]).length) row.extra = { ...row.extra, [key]: source[key] };
}
