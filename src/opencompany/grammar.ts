// The move grammar, `!kind [#topic] [>target] [^cite …] body`. It is parsed here and nowhere else.
import { isMove, type HiveMoveKind } from '../model/moves.js';

export interface Marker {
  move: HiveMoveKind;
  topic?: string;
  target?: string;
  cites?: string[];
  /** The whole text with the marker taken out. */
  body: string;
}

/** Markers that the host knows and that are no move. Only an episode's turns carry the first kind. */
const EPISODE_MARKERS = ['surface', 'complete', 'broadcast'];
const OTHER_MARKERS = ['pin', 'unpin'];

const MARKER_OR_FENCE = /(?:^|\n)[ \t]*(?:!([a-z]+)(?!\S)|(`{3,}(?![^\n]*`)|~{3,}))/g;
const QUALIFIER = /[ \t]+([#>^]\S*)/y;
const ADDRESSEE = /[ \t]+@[\p{L}\p{N}_]+[,:]?(?!\S)/uy;
const TOPIC = /\s#(\S+)/;
const ROW_ID = /^\d+$/;

const isKind = (word: string): boolean =>
  (isMove(word) && word !== 'unknown') || EPISODE_MARKERS.includes(word) || OTHER_MARKERS.includes(word);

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
    if (match[2]) MARKER_OR_FENCE.lastIndex = endOfFence(text, match[2], MARKER_OR_FENCE.lastIndex);
    else if (isKind(match[1])) return match;
  }
  return undefined;
}

function wordAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** The move that a text makes, if its first marker is one. */
export function readMarker(text: string): Marker | undefined {
  const found = text.includes('!') ? findMarker(text) : undefined;
  if (!found || !isMove(found[1])) return undefined;
  const marker: Marker = { move: found[1], topic: undefined, target: undefined, cites: undefined, body: '' };
  let at = found.index + found[0].length;
  for (;;) {
    const match = wordAt(QUALIFIER, text, at) ?? (marker.move === 'aside' ? wordAt(ADDRESSEE, text, at) : null);
    if (!match) break;
    at += match[0].length;
    const sign = match[1]?.[0];
    const value = match[1]?.slice(1);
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
