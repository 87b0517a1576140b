// The move grammar, `!kind [#topic] [>target] [^cite …] body`. It is parsed here and nowhere else.
import { ADDRESSEE, addresseesOf } from '../../../model/rows/mentions.js';
import { isMove, MOVE_KINDS, type HiveMoveKind } from '../../../model/rows/moves.js';

interface Arguments {
  topic?: string;
  target?: string;
  cites?: string[];
  strayWords?: string;
}

export interface Marker extends Arguments {
  move: HiveMoveKind;
  /** Where the marker's line starts. */
  at: number;
  /** The whole text with the marker taken out. */
  body: string;
}

/** The markers of a desk that works, and their moves. They take no arguments. */
const WORK_MARKERS: Record<string, HiveMoveKind> = { broadcast: 'handoff', complete: 'done' };
/** Markers that the host knows and that are no move. Only an episode's turns carry the first kind. */
const EPISODE_MARKERS = ['surface'];
const OTHER_MARKERS = ['pin', 'unpin'];
/** The host has no marker of these names. */
const UNMARKED_MOVES: HiveMoveKind[] = ['handoff', 'done', 'result', 'unknown'];
const KINDS = [
  ...MOVE_KINDS.filter((move) => !UNMARKED_MOVES.includes(move)),
  ...Object.keys(WORK_MARKERS),
  ...EPISODE_MARKERS,
  ...OTHER_MARKERS,
];

const MARKER = new RegExp(`^[ \\t]*!(${KINDS.join('|')})(?!\\S)`);
/** What may have been meant for `!aside`. A host drops the `!` of a move that the seat may not make. */
const ASIDE_LIKE = /^[\s\p{Cf}*_>-]*(?:[!！]aside(?![\p{L}\p{N}])|aside(?=[*_:\s]*@))[*_:,]*/iu;
const OPENING_FENCE = /^[ \t]*(`{3,}(?=[^`]*$)|~{3,})/;
const CLOSING_FENCE = /^[ \t]*(`+|~+)[ \t\r]*$/;
const ARGUMENT = /[ \t]+([#>^@])(\S*)/gy;
const ROW_ID = /^\d+$/;
const LATER_TOPIC = /\s#(\S+)/;

/** The first marker at the start of a line, outside code. `at` is where its line starts, and `end` where it ends. */
function firstMarker(text: string, shape = MARKER): { kind: string; at: number; end: number } | undefined {
  let at = 0;
  let fence: string | undefined;
  for (const line of text.split('\n')) {
    if (!fence) {
      const marker = shape.exec(line);
      if (marker) return { kind: marker[1], at, end: at + marker[0].length };
      fence = OPENING_FENCE.exec(line)?.[1];
    } else if (CLOSING_FENCE.exec(line)?.[1].startsWith(fence)) fence = undefined;
    at += line.length + 1;
  }
  return undefined;
}

/** Reads the `#`, `>` and `^` words that follow a marker, and an aside's addressees. `rest` comes after them. */
function readArguments(move: HiveMoveKind, text: string): Arguments & { rest: string } {
  let [topic, target]: (string | undefined)[] = [];
  let length = 0;
  const cites = new Set<string>();
  const strays: string[] = [];
  for (const [word, sign, value] of text.matchAll(ARGUMENT)) {
    const addressee = move === 'aside' ? ADDRESSEE.exec(sign + value) : null;
    if (sign === '@' && !addressee) break;
    length += word.length;
    if (addressee?.[2]) break;
    if (sign === '#' && value && value === (topic ?? value)) topic = value;
    else if (sign === '>' && ROW_ID.test(value) && value === (target ?? value)) target = value;
    else if (sign === '^' && ROW_ID.test(value)) cites.add(value);
    else if (sign !== '@') strays.push(sign + value);
  }
  const rest = text.slice(length);
  topic ??= LATER_TOPIC.exec(rest.split('\n', 1)[0])?.[1];
  return { topic, target, cites: cites.size ? [...cites] : undefined, strayWords: strays.join(' ') || undefined, rest };
}

/** The move that a text makes, if its first marker is one. */
export function readMarker(text: string): Marker | undefined {
  const found = firstMarker(text);
  const move = found && (WORK_MARKERS[found.kind] ?? found.kind);
  if (!found || !isMove(move)) return undefined;
  const { kind, at, end } = found;
  const { rest, ...named } = move === kind ? readArguments(move, text.slice(end)) : { rest: text.slice(end) };
  const before = text.slice(0, at);
  return { move, at, ...named, body: (before.trim() && before) + rest.trimStart() };
}

/** The addressees of the first line that looks like an aside, if one does. */
export function meantForAside(text: string): string[] | undefined {
  const found = /aside/i.test(text) && firstMarker(text, ASIDE_LIKE);
  return found ? addresseesOf(`!aside ${text.slice(found.end)}`) : undefined;
}

/** Whether a text with no move has what an episode shows as `unknown`: another marker, or a leading `!word`. */
export const hasOtherMarker = (text: string): boolean => /^\s*!\p{L}/u.test(text) || Boolean(firstMarker(text));

/** Whether a text with no move can still only be an episode's turn. */
export const hasEpisodeMarker = (text: string): boolean => EPISODE_MARKERS.includes(firstMarker(text)?.kind ?? '');

/** Whether any line starts as a marker does, in code or not: some hosts cut such a line out of `text`. */
export const hasMarkerShape = (text: string): boolean => /^[ \t]*![a-z]/m.test(text);
