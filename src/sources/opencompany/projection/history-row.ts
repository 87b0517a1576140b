// Reads one history row of any format, as far as that can be done without its neighbours.
import { audienceOf } from '../../../model/rows/privacy.js';
import { faultOf, isObject, knownFields, noticeFor, readId, type Fields } from '../../../model/rows/read-row.js';
import {
  isBy,
  isByHost,
  readHostFields,
  sourceOf,
  SYSTEM_AUTHOR,
  type HostFields,
} from '../../../model/rows/sentences.js';
import type { MessageView } from '../../../model/rows/types.js';
import { hasMarkerShape, readMarker } from './grammar.js';
import { idsIn, stringIn } from '../../json.js';

export interface HistoryRow extends HostFields {
  /** A new object, so the projector may finish it in place. */
  row: MessageView;
  /** What the host sent; nothing for a row that is not to be read any further. */
  source?: Fields;
  parentId?: string;
  /** It is the host's notice to the whole desk, which no thread owns. */
  isNotice?: boolean;
  /** It is a trigger. */
  opens?: boolean;
  /** It comes from a host that names its episodes itself and has retired the moves (formats D and E). */
  hosted?: boolean;
}

/** Whether a row's text is an agent's own, and so may hold a marker. */
export const mayHoldMarker = (row: MessageView): boolean =>
  !row.hiveMove && !row.byPerson && !row.elided && !isByHost(row);

/** Which way the referral that a row comes from was going. */
export const directionOf = (source: Fields): unknown => isObject(source.referredFrom) && source.referredFrom.direction;

function takeMarker(row: MessageView): void {
  const written = sourceOf(row);
  const marker = readMarker(written);
  if (!marker) {
    if (row.cueText && hasMarkerShape(written)) row.text = written;
    return;
  }
  row.text = marker.body;
  row.cueText = written;
  row.hiveMove = marker.move;
  if (marker.topic) row.topic = marker.topic;
  if (marker.target) row.target = marker.target;
  if (marker.cites) row.cites = marker.cites;
  if (marker.strayWords) row.strayWords = marker.strayWords;
  if (marker.move !== 'aside') return;
  // Whoever is named before the marker is not addressed.
  row.audience = audienceOf({ ...row, cueText: written.slice(marker.at) });
}

function takeHostedEpisode(row: MessageView, { episode, hive }: Fields): void {
  const episodeId = isObject(episode)
    ? readId(episode.id)
    : isObject(hive) && readId(hive.episodeId ?? hive.episode_id);
  if (episodeId) row.episodeId ??= episodeId;
  if (isObject(episode) && (episode.kind === 'dm' || episode.kind === 'ask') && !row.audience?.length) {
    const addressees = idsIn(episode.to);
    row.audience = addressees.length ? addressees : [row.author];
  }
}

const isReferredQuestion = ({ source, parentId, byRelay, relayed }: HistoryRow): boolean =>
  parentId === undefined
    ? directionOf(source!) === 'asked' || relayed?.role === 'inbound'
    : Boolean(byRelay) && relayed?.role === 'inbound';

/** `index` is what a notice names, if the row cannot be read. */
export function readHistoryRow(given: unknown, index: number): HistoryRow {
  const channel = isObject(given) ? stringIn(given.channel) : undefined;
  const source = given as Fields;
  const cause = faultOf(source, channel);
  if (cause) return { row: { ...noticeFor(source, index, cause), projected: true } };
  const row = knownFields(source);
  if (channel && !source.author) row.author = channel;
  if (row.projected) return { row, ...readHostFields(row) };
  row.projected = true;

  // `channel` is the speaker. `author` may be a label that a person chose.
  if (channel === 'operator') row.byPerson ??= true;
  if (channel && !row.byPerson) row.author = channel;
  const hosted = isObject(source.episode) || isObject(source.hive);
  if (hosted) takeHostedEpisode(row, source);
  else if (mayHoldMarker(row)) takeMarker(row);
  const parentId = readId(source.parentId ?? source.parent_id);
  const read: HistoryRow = {
    row,
    source,
    parentId,
    hosted,
    isNotice: isBy(row, SYSTEM_AUTHOR),
    ...readHostFields(row),
  };
  read.opens = row.byPerson || isReferredQuestion(read);
  return read;
}
