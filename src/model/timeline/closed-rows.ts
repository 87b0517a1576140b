// The rows that other rows make private: the answers to a private question, and the sub-agents of a private row.
import { isPrivate, mayRead, stubOf } from '../rows/privacy.js';
import type { Row } from '../rows/read-row.js';
import type { Viewer } from '../rows/types.js';
import { nest } from './nesting.js';
import { referralStubs, type Stubs } from './private-referrals.js';

/** Their stubs for `viewer`, among the rows of one episode or some loose ones. */
export function closedRows(rows: Row[], viewer: Viewer, episodeId?: string): Stubs {
  const stubs = new Map(referralStubs(rows, viewer, episodeId));
  if (!rows.some(({ within }) => within)) return stubs;
  const closed = new Set(rows.filter((row) => stubs.has(row.id) || !mayRead(row, viewer)).map(({ id }) => id));
  for (const row of nest(rows).order.map((index) => rows[index])) {
    if (!closed.has(row.within!) || closed.has(row.id)) continue;
    closed.add(row.id);
    const isOwn = viewer.kind === 'agent' && viewer.id === row.author && !row.byPerson;
    if (!isOwn && !isPrivate(row)) stubs.set(row.id, stubOf(row));
  }
  return stubs;
}
