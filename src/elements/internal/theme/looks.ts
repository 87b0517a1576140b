// How each move and outcome looks. The types ask for a line here for each one in the model.
import {
  Ban,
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
import type { HiveMoveKind, Outcome } from '../../../model/rows/moves.js';
import type { Icon } from './icon.js';

interface MoveLook {
  icon: Icon;
  /** The default colours of `--hive-move-*`. */
  light: string;
  dark: string;
  /** The shape of its mark in an episode's strip, so that no move is told by colour alone. */
  mark: 'up' | 'square' | 'dot' | 'tall' | 'ring' | 'dash' | 'dashed' | 'down' | 'cross' | 'dotted';
  /** The stripe, where it is not a solid line of the move's colour. */
  stripe?: { style?: 'dashed' | 'dotted'; light?: string };
}

// prettier-ignore
export const MOVE_LOOKS: Readonly<Record<HiveMoveKind, MoveLook>> = {
  propose:  { icon: Lightbulb,          light: '#1d4ed8', dark: '#7aa7ff', mark: 'up' },
  evidence: { icon: FileSearch,         light: '#a05a00', dark: '#fbbf24', mark: 'square', stripe: { light: '#d97706' } },
  support:  { icon: ThumbsUp,           light: '#3a7410', dark: '#8fd953', mark: 'dot' },
  commit:   { icon: CheckCheck,         light: '#047857', dark: '#2fd6a3', mark: 'tall' },
  question: { icon: CircleQuestionMark, light: '#8a22c8', dark: '#d29bff', mark: 'ring' },
  defer:    { icon: SkipForward,        light: '#475569', dark: '#9fb0c7', mark: 'dash' },
  aside:    { icon: Lock,               light: '#0b6f8a', dark: '#5fd0ee', mark: 'dashed', stripe: { style: 'dashed' } },
  object:   { icon: Hand,               light: '#b8175e', dark: '#ff8fc0', mark: 'down' },
  refute:   { icon: Ban,                light: '#b92a16', dark: '#ff937d', mark: 'cross' },
  unknown:  { icon: CircleDashed,       light: '#6f665c', dark: '#b8aea2', mark: 'dotted', stripe: { style: 'dotted' } },
};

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
