// What a reply is to the exchange that it is in.
import { isPrivate } from '../../../model/rows/privacy.js';
import type { MessageView } from '../../../model/rows/types.js';
import type { Exchange } from './exchanges.js';
import { hasEpisodeMarker, hasOtherMarker } from './grammar.js';
import { directionOf, mayHoldMarker, type HistoryRow } from './history-row.js';

/** Whether a reply shows that its exchange is an episode. */
export const deliberates = ({ row, source, byHost }: HistoryRow): boolean =>
  row.hiveMove
    ? row.hiveMove !== 'unknown'
    : byHost || Boolean(source?.asideConversation) || (mayHoldMarker(row) && hasEpisodeMarker(row.text));

/** Puts a row that is still ours to change into an episode. */
export function enter(row: MessageView, { episodeId, hosted }: Exchange): MessageView {
  row.episodeId = episodeId;
  if (!hosted && mayHoldMarker(row) && row.turn !== false && hasOtherMarker(row.text)) row.hiveMove = 'unknown';
  return row;
}

/** Notes who has spoken, and whether a row that is still ours to change is a turn. */
export function readTurn({ row, source, hosted, byHost }: HistoryRow, exchange: Exchange): void {
  if (byHost || isPrivate(row)) return;
  // Going on from an answer is the rest of the turn that asked.
  const resumes = directionOf(source!) === 'answered' || exchange.resuming === row.author;
  if (resumes && !hosted && exchange.lastSpeaker === row.author) row.turn ??= false;
  exchange.lastSpeaker = row.author;
  exchange.resuming = undefined;
  if (row.hiveMove === 'commit' && source!.cueText && 'asideConversation' in source!) exchange.commit = row;
}
