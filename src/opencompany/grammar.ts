// The move grammar, `!kind [#topic] [>target] [^cite …] body`. It is parsed here and nowhere else.
import { MOVE_KINDS, type HiveMoveKind } from '../model/moves.js';

export interface Marker {
  move: HiveMoveKind;
  topic?: string;
  target?: string;
  cites?: string[];
  /** Where the marker's line starts. */
  at: number;
  /** The whole text with the marker taken out. */
  body: string;
}

/** Markers that the host knows and that are no move. Only an episode's turns carry the first kind. */
const EPISODE_MARKERS = ['surface', 'complete', 'broadcast'];
const OTHER_MARKERS = ['pin', 'unpin'];

const MOVES = new Map<string, HiveMoveKind>(
  MOVE_KINDS.filter((move) => move !== 'unknown').map((move) => [move, move]),
);
const KINDS = [...MOVES.keys(), ...EPISODE_MARKERS, ...OTHER_MARKERS].join('|');

const MARKER_OR_FENCE = new RegExp(`(?:^|\\n)[ \\t]*(?:!(${KINDS})(?!\\S)|(\`{3,}(?![^\\n]*\`)|~{3,}))`, 'g');
const BLANKS = /[ \t]+(?=[#>^@])/y;
const WORD = /\S+/y;
const ADDRESSEE = /^@[\p{L}\p{N}_]+[,:]?$/u;
const TOPIC = /\s#(\S+)/;
const ROW_ID = /^\d+$/;

/** Where the code block that `fence` opened at `from` ends. */
function endOfFence(text: string, fence: string, from: number): number {
  const closing = new RegExp(`\\n[ \\t]*${fence[0]}{${fence.length},}[ \\t\\r]*(?=\\n|$)`, 'g');
  closing.lastIndex = from;
  return closing.test(text) ? closing.lastIndex : text.length;
}

/** The first marker at the start of a line, outside code. */
function findMarker(text: string): RegExpExecArray | undefined {
  MARKER_OR_FENCE.lastIndex = 0;
  for (let match; (match = MARKER_OR_FENCE.exec(text));) {
    if (match[1]) return match;
    MARKER_OR_FENCE.lastIndex = endOfFence(text, match[2], MARKER_OR_FENCE.lastIndex);
  }
  return undefined;
}

/** Where a sticky pattern's match from `at` ends, or 0. It builds no match: this runs for every word of every marker. */
function endOf(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : 0;
}

/** The move that a text makes, if its first marker is one. */
export function readMarker(text: string): Marker | undefined {
  const found = text.includes('!') ? findMarker(text) : undefined;
  const move = found && MOVES.get(found[1]);
  if (!move) return undefined;
  const marker: Marker = { move, topic: undefined, target: undefined, cites: undefined, at: found.index, body: '' };
  let at = found.index + found[0].length;
  for (let start; (start = endOf(BLANKS, text, at));) {
    const end = endOf(WORD, text, start);
    const sign = text[start];
    const value = text.slice(start + 1, end);
    if (sign === '@' && (move !== 'aside' || !ADDRESSEE.test(sign + value))) break;
    at = end;
    if (sign === '#') marker.topic ||= value || undefined;
    else if (sign === '>' && ROW_ID.test(value)) marker.target ??= value;
    else if (sign === '^' && ROW_ID.test(value) && !marker.cites?.includes(value)) {
      marker.cites = marker.cites?.concat(value) ?? [value];
    }
  }
  const rest = text.slice(at);
  marker.topic ??= rest.includes('#') ? TOPIC.exec(rest.split('\n', 1)[0])?.[1] : undefined;
  const before = text.slice(0, found.index);
  marker.body = before.trim() ? `${before}\n${rest.trimStart()}` : rest.trimStart();
  return marker;
}

/** Whether a text with no move has what an episode shows as `unknown`: another marker, or a leading `!word`. */
export const hasOtherMarker = (text: string): boolean =>
  text.includes('!') && (/^\s*!\p{L}/u.test(text) || findMarker(text) !== undefined);

/** Whether a text with no move can still only be an episode's turn. */
export const hasEpisodeMarker = (text: string): boolean =>
  text.includes('!') && EPISODE_MARKERS.includes(findMarker(text)?.[1] ?? '');

/** Whether any line starts as a marker does, in code or not: some hosts cut such a line out of `text`. */
export const hasMarkerShape = (text: string): boolean => /^[ \t]*![a-z]/m.test(text);
