// Reads one history row of any format, as far as that can be done without its neighbours.
import { audienceOf, isPrivate } from '../../../model/rows/privacy.js';
import { faultOf, isObject, knownFields, noticeFor, readId, type Fields } from '../../../model/rows/read-row.js';
import {
  isBy,
  isByHost,
  readHostFields,
  sourceOf,
  SYSTEM_AUTHOR,
  type HostFields,
} from '../../../model/rows/sentences.js';
import { lettersOf } from '../../../model/rows/spelling.js';
import { asksApproval } from '../../../model/rows/steps.js';
import type { MessageView } from '../../../model/rows/types.js';
import { hasMarkerShape, meantForAside, readMarker } from './grammar.js';
import { idsIn, stringIn } from '../../json.js';
import { audienceAmong, participantsOf } from '../private-chats.js';
import { fieldsOf } from '../spelling.js';
import { keepExtra, takeBelongings } from './belongings.js';
import { takeNote } from './notes.js';

/** The author of the reports that only a company's admins may read. */
const ADMINS_AUTHOR = 'owner-fallback-report';
const PRIVATE_KINDS = ['dm', 'ask', 'aside'];
const PUBLIC_KINDS = ['post', 'broadcast', 'completeepisode'];

/** What is known of a host that one of its rows does not show. */
export interface HostTraits {
  /** It marks people's rows with `byPerson`, so any other row on their channel is its own notice. */
  marksPeople?: boolean;
  /** It keeps a record of approvals. A step says for ever that it awaits one. */
  recordsApprovals?: boolean;
}

/** Whether a row shows that its host marks people's rows. */
export const marksPerson = (given: unknown): boolean => {
  const { byPerson, channel, projected } = fieldsOf(given);
  return Boolean(byPerson) && channel === 'operator' && !projected;
};

/** Who took a hand-off, from the host's plan for it. */
export const takerOf = (routing: unknown): string[] => idsIn([fieldsOf(fieldsOf(routing).plan).primaryId]);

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
  /** The host says that its episode had a round before it. */
  isMidway?: boolean;
  /** What kind of post such a host says that it is, by its letters. */
  kind?: string;
  /** What the host added for the asker alone, cut from the text. */
  note?: string;
}

/** Whether a row's text is an agent's own, and so may hold a marker. */
export const mayHoldMarker = (row: MessageView): boolean =>
  !row.hiveMove && !row.byPerson && !row.elided && !isByHost(row);

/** Which way the referral that a row comes from was going. */
export const directionOf = (source: Fields): unknown => fieldsOf(source.referredFrom).direction;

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

function takeHostedEpisode(row: MessageView, episode: Fields, hive: Fields): void {
  const episodeId = readId(episode.id ?? hive.episodeId);
  if (episodeId) row.episodeId ??= episodeId;
  const [kind, addressees] = [lettersOf(episode.kind), idsIn([episode.to].flat())];
  // A kind that we do not know is private if it is addressed to somebody.
  const isClosed = PRIVATE_KINDS.includes(kind) || (addressees.length > 0 && !PUBLIC_KINDS.includes(kind));
  if (isClosed && !row.audience?.length) row.audience = addressees.length ? addressees : [row.author];
  if (kind === 'completeepisode') row.hiveMove ??= 'done';
  if (kind !== 'broadcast') return;
  row.hiveMove ??= 'handoff';
  const takers = addressees.length ? addressees : takerOf(episode.routedBy);
  if (takers.length) row.to ??= takers;
}

/** Gives an audience to a row that shows in some other way that it is private. */
function closeInDoubt(row: MessageView, source: Fields): void {
  if (isPrivate(row)) return;
  const onlyFor = idsIn([source.onlyFor].flat());
  const agents = onlyFor.length ? onlyFor : participantsOf(stringIn(source.chatId ?? source.chat ?? source.deskId));
  if (agents) row.audience = audienceAmong(row, agents);
  else if (!row.byPerson && !isByHost(row)) {
    // Only a host's rows have markers in their text.
    const meant = meantForAside(source.projected ? (row.cueText ?? '') : sourceOf(row));
    if (meant) row.audience = meant.length ? meant : [row.author];
  }
}

/** Gives the ids in a row the names that they go by. */
export function renameIds(read: HistoryRow, idFor: (id: string) => string): void {
  const { row } = read;
  for (const key of ['id', 'episodeId', 'target'] as const) if (row[key]) row[key] = idFor(row[key]);
  if (row.cites) row.cites = row.cites.map(idFor);
  read.parentId &&= idFor(read.parentId);
  if (row.extra?.parentId) row.extra.parentId = read.parentId;
}

const isReferredQuestion = ({ source, parentId, byRelay, relayed }: HistoryRow): boolean =>
  parentId === undefined
    ? directionOf(source!) === 'asked' || relayed?.role === 'inbound'
    : Boolean(byRelay) && relayed?.role === 'inbound';

/** Why a value is no row of a history. */
export function rowFault(given: unknown): string | undefined {
  const source = fieldsOf(given);
  return faultOf(isObject(given) ? source : given, stringIn(source.channel));
}

/** `index` is what a notice names, if the row cannot be read. */
export function readHistoryRow(given: unknown, index: number, host: HostTraits): HistoryRow {
  const source = fieldsOf(given);
  const channel = stringIn(source.channel);
  const cause = rowFault(given);
  if (cause) return { row: { ...noticeFor(source, index, cause), projected: true } };
  const row = knownFields(source);
  if (channel && !source.author) row.author = channel;
  if (!row.byPerson && [channel, row.author].includes(ADMINS_AUTHOR) && !isPrivate(row)) row.audience = [ADMINS_AUTHOR];
  const note = takeNote(row);
  keepExtra(row, source);
  if (row.projected) {
    closeInDoubt(row, source);
    return { row, note, ...readHostFields(row) };
  }
  row.projected = true;

  // `channel` is the speaker. `author` may be a label that a person chose.
  if (channel === 'operator' && !host.marksPeople) row.byPerson ??= true;
  if (channel && !row.byPerson) row.author = channel === 'operator' ? SYSTEM_AUTHOR : channel;
  // A note that was cut from the text may have had mentions of its own.
  takeBelongings(row, note ? { ...source, mentions: undefined } : source);
  if (!host.recordsApprovals && row.steps?.some(asksApproval)) row.status ??= 'waiting';
  const hosted = isObject(source.episode) || isObject(source.hive);
  const episode = fieldsOf(source.episode);
  if (hosted) takeHostedEpisode(row, episode, fieldsOf(source.hive));
  else if (mayHoldMarker(row)) takeMarker(row);
  closeInDoubt(row, source);
  const parentId = readId(source.parentId);
  const read: HistoryRow = {
    row,
    source,
    parentId,
    hosted,
    kind: hosted ? lettersOf(episode.kind) : undefined,
    note,
    isMidway: Number(episode.revision) > 0,
    isNotice: isBy(row, SYSTEM_AUTHOR),
    ...readHostFields(row),
  };
  read.opens = row.byPerson || isReferredQuestion(read);
  return read;
}
