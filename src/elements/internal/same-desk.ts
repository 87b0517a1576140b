import { PERSON } from '../../model/rows/privacy.js';
import type { MessageView } from '../../model/rows/types.js';
import type { Timeline } from '../../model/timeline/timeline.js';

const SAMPLES = 20;

/** A row that streams has the same start, and a stub has no text to tell by. */
const isSameRow = (a: MessageView, b: MessageView): boolean =>
  a.author === b.author && (b.text.startsWith(a.text) || a.text.startsWith(b.text));

/** Two desks may number their rows alike, so it goes by what rows with the same id say. A few may have been edited. */
export function isSameDesk(before: Timeline, after: Timeline): boolean {
  const count = Math.min(SAMPLES, before.size);
  const verdicts = Array.from({ length: count }, (_, at) => {
    const was = Math.round((at * (before.size - 1)) / Math.max(1, count - 1));
    const now = after.positionOf(before.idAt(was));
    if (now === undefined) return [];
    return (
      before.sourceAt(was) === after.sourceAt(now) || isSameRow(before.rowAt(was, PERSON), after.rowAt(now, PERSON))
    );
  }).flat();
  const same = verdicts.filter(Boolean).length;
  // One edited row is no sign of another desk.
  return verdicts.length > 0 && (same * 2 >= verdicts.length || before.size === 1);
}
