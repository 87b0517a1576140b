// The one rule of who may read what.
import { addresseesOf } from './mentions.js';
import { isObject, readRow, sourceOf, type Row } from './read-row.js';
import type { MessageView, RowReferral, Viewer } from './types.js';

export const PERSON: Viewer = { kind: 'person' };
export const PUBLIC: Viewer = { kind: 'public' };

/** `cueText` is the line as written, so its marker counts even where the move was left out. */
const isAside = (row: MessageView): boolean =>
  row.hiveMove === 'aside' || (!row.byPerson && /^\s*!aside\s/.test(row.cueText ?? ''));

export const isPrivate = (row: MessageView): boolean => isAside(row) || Boolean(row.audience?.length);

/** Who may read a private row besides its author. */
export function audienceOf(row: MessageView): string[] {
  const named = row.audience ?? (isAside(row) && !row.elided ? addresseesOf(sourceOf(row)) : []);
  return row.byPerson ? named : named.filter((id) => id !== row.author);
}

export function mayRead(row: MessageView, viewer: Viewer): boolean {
  if (row.elided) return false;
  if (viewer.kind === 'person' || !isPrivate(row)) return true;
  return (
    viewer.kind === 'agent' && ((row.author === viewer.id && !row.byPerson) || audienceOf(row).includes(viewer.id))
  );
}

/** Each row's stubs by their place in a referral, so that they keep their identity. A stub is its own. */
const stubs = new WeakMap<Row, Map<string, MessageView>>();

/** The part that a row says it has in a referral. */
function placeOf({ referral, relayed }: Row): RowReferral | undefined {
  return referral ?? (relayed && relayed.role !== 'inbound' ? { role: relayed.role } : undefined);
}

/** All that a viewer may know of a row that is not theirs. Of its `place` in a referral, that is not the desk. */
export function stubOf(given: MessageView, place = placeOf(readRow(given))): MessageView {
  const row = readRow(given);
  const key = `${place?.role} ${place?.under}`;
  const known = stubs.get(row) ?? new Map<string, MessageView>();
  if (known.has(key)) return known.get(key)!;
  const { id, author, byPerson, atMillis, episodeId, hiveMove, gapBefore, within, deskId, failedTurn, ending } = row;
  const audience = row.audience ?? audienceOf(row);
  // The stub loses what made the row a turn or not, and every viewer should count the same.
  const turn = row.turn ?? (failedTurn ? true : place || (ending && !hiveMove) ? false : undefined);
  const referral = place && { role: place.role, ...(place.under && { under: place.under }) };
  const kept = { byPerson, atMillis, episodeId, hiveMove, turn, referral, gapBefore, within, deskId };
  const stub: MessageView = { id, author, text: '', elided: true, ...(audience.length > 0 && { audience }) };
  for (const [name, value] of Object.entries(kept)) if (value !== undefined) Object.assign(stub, { [name]: value });
  stubs.set(row, known.set(key, stub)).set(readRow(stub), known);
  return stub;
}

/** A clean row, or its stub, by what the row says of itself. `closedRows` closes those that others make private. */
export const rowFor = (row: MessageView, viewer: Viewer): MessageView => (mayRead(row, viewer) ? row : stubOf(row));

/** There is no default viewer: a forgotten argument must not show everything. */
export function assertViewer(viewer: unknown): asserts viewer is Viewer {
  const { kind, id } = isObject(viewer) ? viewer : ({} as Record<string, unknown>);
  if (kind === 'person' || kind === 'public' || (kind === 'agent' && typeof id === 'string')) return;
  throw new TypeError("A viewer is required: { kind: 'person' }, { kind: 'agent', id } or { kind: 'public' }.");
}
