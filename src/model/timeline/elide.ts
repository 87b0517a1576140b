import { assertViewer, rowFor, stubOf } from '../rows/privacy.js';
import { cleanRow } from '../rows/read-row.js';
import type { MessageView, Viewer } from '../rows/types.js';
import { Timeline } from './timeline.js';

/** The rows as `viewer` may see them: each private row that is not theirs, and each answer to one, becomes a stub. */
export function elide(rows: readonly MessageView[], viewer: Viewer): MessageView[] {
  assertViewer(viewer);
  const clean = Array.from(rows, (row, index) => cleanRow(row, index));
  const timeline = new Timeline(clean);
  return clean.map((row) => {
    const position = timeline.positionOf(row.id)!;
    const seen = timeline.messageAt(position, viewer);
    if (row === timeline.sourceAt(position)) return seen;
    // A copy that a later one replaces is closed if either is.
    return seen.elided ? stubOf(row) : rowFor(row, viewer);
  });
}
