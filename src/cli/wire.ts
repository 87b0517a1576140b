// The rows and frames that `serve` sends. Each is built here, from a row that has been elided.
import type { MessageView, Viewer } from '../model/rows/types.js';
import { GENERAL, type DeskInfo } from '../sources/opencompany/desks.js';
import type { JournalDesk } from '../sources/opencompany/journal/journal.js';
import type { Projector } from '../sources/opencompany/projection/projector.js';

/** The most rows in a page, as on a real host. */
export const PAGE = 200;

export function deskItem({ id, name, description, members, hive, projector }: JournalDesk): DeskInfo {
  // A journal shows only the members who have spoken, so an episode says more than their number.
  const shown = projector.hasEpisodes ? { enabled: true } : id === GENERAL ? { enabled: false } : undefined;
  return { id, name, description, members, hive: hive ?? shown };
}

/** A history row. `position` is its place in the desk, since a file's ids may be in any order. */
function wireRow(seen: MessageView, position: number): object {
  return { ...seen, channel: seen.byPerson ? 'operator' : seen.author, projected: true, position };
}

export function rowFrame(chatId: string, row: MessageView, position: number): object {
  const seq = /^\d{1,15}$/.test(row.id) ? Number(row.id) : undefined;
  const speaker = row.byPerson ? { type: 'operator_message' } : { type: 'agent_reply', agentId: row.author };
  return { ...speaker, seq, chatId, ...wireRow(row, position) };
}

/** Where a page that ends before an id ends. A journal position that is not this desk's counts too. */
function endBefore(projector: Projector, before: string): number | undefined {
  const position = projector.positionOf(before);
  if (position !== undefined || !/^\d+$/.test(before)) return position;
  const limit = BigInt(before);
  return projector.rows.findLastIndex((row) => row && /^\d+$/.test(row.id) && BigInt(row.id) < limit) + 1;
}

/** A page of history, oldest first. Undefined if `before` names no place in it. */
export function historyPage(
  projector: Projector,
  viewer: Viewer,
  limit: number,
  before?: string,
): object[] | undefined {
  const end = before ? endBefore(projector, before) : projector.rows.length;
  if (end === undefined) return undefined;
  const page: object[] = [];
  for (let position = end - 1; position >= 0 && page.length < limit; position--) {
    const row = projector.rowAt(position, viewer);
    if (row) page.push(wireRow(row, position));
  }
  return page.reverse();
}
