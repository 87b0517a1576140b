// How each move and outcome looks. The types ask for a line here for each one in the model.
import {
  Ban,
  Check,
  Diamond,
  Forward,
  Star,
  CheckCheck,
  CircleCheck,
  CircleDashed,
  CirclePause,
  CircleQuestionMark,
  FileSearch,
  Flag,
  Hand,
  Hourglass,
  Lightbulb,
  Lock,
  Scale,
  SkipForward,
  ThumbsUp,
  TriangleAlert,
} from 'lucide';
import type { Wording } from '../../../model/i18n/wording.js';
import { isMove, type HiveMoveKind, type Outcome } from '../../../model/rows/moves.js';
import type { Icon } from './icon.js';

interface MoveLook {
  icon: Icon;
  /** The default colours of `--hive-move-*`. */
  light: string;
  dark: string;
  /** The shape of its mark in an episode's strip, so that no move is told by colour alone. */
  mark:
    | 'up'
    | 'square'
    | 'dot'
    | 'tall'
    | 'ring'
    | 'dash'
    | 'dashed'
    | 'down'
    | 'cross'
    | 'dotted'
    | 'arrow'
    | 'tick'
    | 'star'
    | 'diamond';
  /** The move whose token it follows until its own is set. */
  follows?: HiveMoveKind;
  /** It ends the matter, so its badge is filled and its words are bold. */
  isFinal?: boolean;
  /** The stripe, where it is not a solid line of the move's colour. */
  stripe?: { style?: 'dashed' | 'dotted'; light?: string };
}

const GREEN = { light: '#3a7410', dark: '#8fd953' };
const EMERALD = { light: '#047857', dark: '#2fd6a3' };

// prettier-ignore
export const MOVE_LOOKS: Readonly<Record<HiveMoveKind, MoveLook>> = {
  propose:  { icon: Lightbulb,          light: '#1d4ed8', dark: '#7aa7ff', mark: 'up' },
  evidence: { icon: FileSearch,         light: '#a05a00', dark: '#fbbf24', mark: 'square', stripe: { light: '#d97706' } },
  support:  { icon: ThumbsUp,           ...GREEN, mark: 'dot' },
  commit:   { icon: CheckCheck,         ...EMERALD, mark: 'tall', isFinal: true },
  question: { icon: CircleQuestionMark, light: '#8a22c8', dark: '#d29bff', mark: 'ring' },
  defer:    { icon: SkipForward,        light: '#475569', dark: '#9fb0c7', mark: 'dash' },
  aside:    { icon: Lock,               light: '#0b6f8a', dark: '#5fd0ee', mark: 'dashed', stripe: { style: 'dashed' } },
  object:   { icon: Hand,               light: '#b8175e', dark: '#ff8fc0', mark: 'down' },
  refute:   { icon: Ban,                light: '#b92a16', dark: '#ff937d', mark: 'cross' },
  handoff:  { icon: Forward,            light: '#4f46b8', dark: '#aeb0ff', mark: 'arrow' },
  done:     { icon: Check,              ...GREEN, follows: 'support', mark: 'tick' },
  result:   { icon: Star,               ...EMERALD, follows: 'commit', mark: 'star', isFinal: true },
  unknown:  { icon: CircleDashed,       light: '#6f665c', dark: '#b8aea2', mark: 'dotted', stripe: { style: 'dotted' } },
};

const SHAPES = /^(?:path|circle|ellipse|rect|line|polyline|polygon)$/;
const isIcon = (given: unknown): given is Icon =>
  Array.isArray(given) && given.every((shape) => SHAPES.test(shape?.[0]) && Object(shape[1]) === shape[1]);

/** The look of one of our moves, or of the page's own. */
export function lookOf(move: string, words: Wording): Pick<MoveLook, 'icon' | 'mark' | 'isFinal'> {
  if (isMove(move)) return MOVE_LOOKS[move];
  const { icon } = words.options.moves![move];
  return { icon: isIcon(icon) ? icon : Diamond, mark: 'diamond' };
}

/** Each outcome's icon, and the move whose colour it takes. */
export const OUTCOME_LOOKS: Readonly<Record<Outcome, { colourOf: HiveMoveKind; icon: Icon }>> = {
  committed: { colourOf: 'commit', icon: CircleCheck },
  deadlocked: { colourOf: 'refute', icon: Scale },
  exhausted: { colourOf: 'evidence', icon: Hourglass },
  deferred: { colourOf: 'defer', icon: CirclePause },
  completed: { colourOf: 'support', icon: Flag },
  failed: { colourOf: 'object', icon: TriangleAlert },
  closed: { colourOf: 'unknown', icon: CircleDashed },
};
