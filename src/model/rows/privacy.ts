// The one rule of who may read what.
import { addresseesOf } from './mentions.js';
import { cleanRow, isObject, readRow, sourceOf } from './read-row.js';
import type { MessageView, Viewer } from './types.js';

export const PERSON: Viewer = { kind: 'person' };
export const PUBLIC: Viewer = { kind: 'public' };

export const isPrivate = (row: MessageView): boolean => row.hiveMove === 'aside' || Boolean(row.audience?.length);

/** Who may read a private row besides its author. */
export function audienceOf(row: MessageView): string[] {
  const named = row.audience ?? (row.hiveMove === 'aside' && !row.elided ? addresseesOf(sourceOf(row)) : []);
  return row.byPerson ? named : named.filter((id) => id !== row.author);
}

export function mayRead(row: MessageView, viewer: Viewer): boolean {
  if (row.elided) return false;
  if (viewer.kind === 'person' || !isPrivate(row)) return true;
  return (
    viewer.kind === 'agent' && ((row.author === viewer.id && !row.byPerson) || audienceOf(row).includes(viewer.id))
  );
}

const stubs = new WeakMap<MessageView, MessageView>();

/** All that a viewer may know of a row that is not theirs. */
function stubOf(row: MessageView): MessageView {
  let stub = stubs.get(row);
  if (stub) return stub;
  const { id, author, byPerson, atMillis, episodeId, hiveMove } = row;
  const audience = row.audience ?? audienceOf(row);
  const { failedTurn, ending } = readRow(row);
  // The stub loses what made the row a turn or not, and every viewer should count the same.
  const turn = row.turn ?? (failedTurn ? true : row.referral || (ending && !hiveMove) ? false : undefined);
  const kept = { byPerson, atMillis, episodeId, hiveMove, turn, audience: audience.length ? audience : undefined };
  stub = { id, author, text: '', elided: true };
  for (const [key, value] of Object.entries(kept)) if (value !== undefined) Object.assign(stub, { [key]: value });
  stubs.set(row, stub).set(stub, stub);
  return stub;
}

/** A clean row as a viewer may see it: itself, or its stub. */
export const rowFor = (row: MessageView, viewer: Viewer): MessageView => (mayRead(row, viewer) ? row : stubOf(row));

/** There is no default viewer: a forgotten argument must not show everything. */
export function assertViewer(viewer: unknown): asserts viewer is Viewer {
  const { kind, id } = isObject(viewer) ? viewer : ({} as Record<string, unknown>);
  if (kind === 'person' || kind === 'public' || (kind === 'agent' && typeof id === 'string')) return;
  throw new TypeError("A viewer is required: { kind: 'person' }, { kind: 'agent', id } or { kind: 'public' }.");
}

/** The rows as `viewer` may see them: each private row that is not theirs becomes a stub. */
export function elide(rows: readonly MessageView[], viewer: Viewer): MessageView[] {
  assertViewer(viewer);
  return Array.from(rows, (row, index) => rowFor(cleanRow(row, index), viewer));
}
