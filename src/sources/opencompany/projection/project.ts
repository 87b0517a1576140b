import { assertViewer } from '../../../model/rows/privacy.js';
import type { MessageView, Viewer } from '../../../model/rows/types.js';
import { deskMeant, listDesks, type Desks } from '../desks.js';
import { withActivity, type Activity } from './activity.js';
import { marksPerson } from './history-row.js';
import { hostOrder } from './order.js';
import { Projector } from './projector.js';

export interface ProjectOptions extends Activity {
  /** Who will read the rows. There is no default. */
  viewer: Viewer;
  /** The host's `/desks`, so that a referral can name the desk that answered. */
  desks?: Desks;
  /** The ids of the episodes now running. Without it, no hidden ending is inferred. */
  live?: Iterable<string>;
}

/** Turns one desk's history rows, in any order and of any format, into the MessageViews that `viewer` may see. */
export function project(rows: readonly unknown[], options: ProjectOptions): MessageView[] {
  assertViewer(options?.viewer);
  if (!Array.isArray(rows)) throw new TypeError('project takes an array of history rows.');
  const desks = listDesks(options.desks ?? []);
  const projector = new Projector((said) => deskMeant(desks, said));
  projector.host.marksPeople = rows.some(marksPerson);
  projector.host.recordsApprovals = Boolean(options.approvals);
  for (const record of options.episodes ?? []) projector.note(record);
  for (const index of hostOrder(rows)) projector.add(rows[index], { index });
  return withActivity(projector.messages(options.viewer, options.live), projector, options.viewer, options);
}
