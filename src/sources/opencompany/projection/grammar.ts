// The move grammar, `!kind [#topic] [>target] [^cite …] body`. It is parsed here and nowhere else.
import { MOVE_KINDS, type HiveMoveKind } from '../../../model/rows/moves.js';

const ROW_ID = /^\d+$/;

export class Marker {
  topic?: string = undefined;
  target?: string = undefined;
  cites?: string[] = undefined;
  strayWords?: string = undefined;
  /** The whole text with the marker taken out. */
  body = '';

  /** `at` is where the marker's line starts. */
  constructor(
    readonly move: HiveMoveKind,
    readonly at: number,
  ) {}

  /** Takes a `#`, `>` or `^` word. */
  take(sign: string, value: string): void {
    if (sign === '#' && value && (this.topic ??= value) === value) return;
    if (sign === '>' && ROW_ID.test(value) && (this.target ??= value) === value) return;
    if (sign !== '^' || !ROW_ID.test(value)) this.strayWords = (this.strayWords?.concat(' ') ?? '') + sign + value;
    else if (this.cites) this.cites.push(value);
    else this.cites = [value];
  }
}

/** Markers that the host knows and that are no move. Only an episode's turns carry the first kind. */
const EPISODE_MARKERS = ['surface', 'complete', 'broadcast'];
const OTHER_MARKERS = ['pin', 'unpin'];

const MOVES = MOVE_KINDS.filter((move) => move !== 'unknown');
const KINDS = [...MOVES, ...EPISODE_MARKERS, ...OTHER_MARKERS].join('|');

const MARKER_OR_FENCE = new RegExp(`(?:^|\\n)[ \\t]*(?:!(?:${KINDS})(?!\\S)|\`{3,}(?![^\\n]*\`)|~{3,})`, 'g');
const ARGUMENT = /[ \t]+[#>^@]\S*/y;
const ADDRESSEE = /^[\p{L}\p{N}_]+[,:]?$/u;
const TOPIC = /\s#(\S+)/;
const SPACE = 32;

/** Where a pattern's next match from `at` ends, or 0. It builds no match: this runs for every word of every marker. */
function endOf(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : 0;
}

/** Where the marker or the fence starts that ends at `end`. Only blanks stand before it on its line. */
function startOfWord(text: string, end: number): number {
  let start = end;
  while (start && text.charCodeAt(start - 1) > SPACE) start--;
  return start;
}

/** Where the code block that `fence` opened at `from` ends. */
const endOfFence = (text: string, fence: string, from: number): number =>
  endOf(new RegExp(`\\n[ \\t]*${fence[0]}{${fence.length},}[ \\t\\r]*(?=\\n|$)`, 'g'), text, from) || text.length;

/** Where the first marker at the start of a line, outside code, ends. 0 if there is none. */
function endOfMarker(text: string): number {
  if (!text.includes('!')) return 0;
  for (let end = 0; (end = endOf(MARKER_OR_FENCE, text, end));) {
    const start = startOfWord(text, end);
    if (text[start] === '!') return end;
    end = endOfFence(text, text.slice(start, end), end);
  }
  return 0;
}

/** Which of some kinds the marker is that ends at `end`. */
function kindAt<Kind extends string>(text: string, end: number, kinds: readonly Kind[]): Kind | undefined {
  const start = startOfWord(text, end) + 1;
  for (const kind of kinds) if (kind.length === end - start && text.startsWith(kind, start)) return kind;
  return undefined;
}

/** The move that a text makes, if its first marker is one. */
export function readMarker(text: string): Marker | undefined {
  let at = endOfMarker(text);
  const move = kindAt(text, at, MOVES);
  if (!move) return undefined;
  // The search for a line's start is slow, and most markers open their text.
  const line = at > move.length + 1 ? Math.max(0, text.lastIndexOf('\n', at - 1)) : 0;
  const marker = new Marker(move, line);
  for (let end; (end = endOf(ARGUMENT, text, at)); at = end) {
    let start = at;
    while (text.charCodeAt(start) <= SPACE) start++;
    const value = text.slice(start + 1, end);
    if (text[start] !== '@') marker.take(text[start], value);
    else if (move !== 'aside' || !ADDRESSEE.test(value)) break;
  }
  if (marker.cites?.[1]) marker.cites = [...new Set(marker.cites)];
  marker.topic ??= text.includes('#', at) ? TOPIC.exec(text.slice(at).split('\n', 1)[0])?.[1] : undefined;
  const rest = text.slice(at).trimStart();
  marker.body = line && text.slice(0, line).trim() ? `${text.slice(0, line)}\n${rest}` : rest;
  return marker;
}

/** Whether a text with no move has what an episode shows as `unknown`: another marker, or a leading `!word`. */
export const hasOtherMarker = (text: string): boolean =>
  text.includes('!') && (/^\s*!\p{L}/u.test(text) || endOfMarker(text) > 0);

/** Whether a text with no move can still only be an episode's turn. */
export const hasEpisodeMarker = (text: string): boolean => Boolean(kindAt(text, endOfMarker(text), EPISODE_MARKERS));

/** Whether any line starts as a marker does, in code or not: some hosts cut such a line out of `text`. */
export const hasMarkerShape = (text: string): boolean => /^[ \t]*![a-z]/m.test(text);
