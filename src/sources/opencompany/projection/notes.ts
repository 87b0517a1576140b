// A host may end a relayed answer with a note for the agent who asked. It becomes a private row of its own.
import { SYSTEM_AUTHOR } from '../../../model/rows/sentences.js';
import type { MessageView } from '../../../model/rows/types.js';

const NOTE_MARKER = /\r?\n\r?\n\[referral-note\]\r?\n/;

/** Cuts the note off a row that is still ours to change, and gives its words. */
export function takeNote(row: MessageView): string | undefined {
  let note: string | undefined;
  for (const key of ['text', 'cueText'] as const) {
    const found = row.byPerson ? null : NOTE_MARKER.exec(row[key] ?? '');
    if (!found) continue;
    note ??= found.input.slice(found.index + found[0].length);
    row[key] = found.input.slice(0, found.index);
  }
  return note;
}

/** With no `asker` known, only people read it. */
export const noteRow = ({ id, atMillis, episodeId }: MessageView, text: string, asker?: string): MessageView => ({
  id: `${id}:note`,
  author: SYSTEM_AUTHOR,
  text,
  hiveMove: 'aside',
  audience: asker ? [asker] : [],
  turn: false,
  projected: true,
  ...(atMillis && { atMillis }),
  ...(episodeId && { episodeId }),
});
