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

/** An icon as data: the tag and attributes of each shape, on a 24-unit grid. */
export type Icon = readonly (readonly [tag: string, attributes: Record<string, string | number | undefined>])[];

export interface Move {
  /** The badge's text in English. */
  label: string;
  /** For the palette and the docs of its token. */
  meaning: string;
  icon: Icon;
  /** The default colours of `--hive-move-*`. */
  light: string;
  dark: string;
  /** The shape of its mark in an episode's strip, so that no move is told by colour alone. */
  mark: 'up' | 'square' | 'dot' | 'tall' | 'ring' | 'dash' | 'dashed' | 'down' | 'cross' | 'dotted';
  /** The stripe, where it is not a solid line of the move's colour. */
  stripe?: { style?: 'dashed' | 'dotted'; light?: string };
}

/** Keeps a table's keys in its type, but not the icon library's types, which a user of the package does not have. */
const tableOf = <Kind extends string>(moves: Record<Kind, Move>): Readonly<Record<Kind, Move>> => moves;

/** The one table of moves. Badges, stripes, strips, tokens, labels and search all come from it. */
// prettier-ignore
export const MOVES = tableOf({
  propose:  { label: 'proposes', icon: Lightbulb,          light: '#1d4ed8', dark: '#7aa7ff', mark: 'up',
              meaning: 'Puts an option on the table.' },
  evidence: { label: 'evidence', icon: FileSearch,         light: '#a05a00', dark: '#fbbf24', mark: 'square', stripe: { light: '#d97706' },
              meaning: 'Brings a fact that bears on an option.' },
  support:  { label: 'supports', icon: ThumbsUp,           light: '#3a7410', dark: '#8fd953', mark: 'dot',
              meaning: 'Backs an option.' },
  commit:   { label: 'commits',  icon: CheckCheck,         light: '#047857', dark: '#2fd6a3', mark: 'tall',
              meaning: 'States what the desk will do.' },
  question: { label: 'asks',     icon: CircleQuestionMark, light: '#8a22c8', dark: '#d29bff', mark: 'ring',
              meaning: 'Asks the desk, or another desk.' },
  defer:    { label: 'defers',   icon: SkipForward,        light: '#475569', dark: '#9fb0c7', mark: 'dash',
              meaning: 'Passes, or leaves it to someone better placed.' },
  aside:    { label: 'aside',    icon: Lock,               light: '#0b6f8a', dark: '#5fd0ee', mark: 'dashed', stripe: { style: 'dashed' },
              meaning: 'Speaks privately to a narrower audience.' },
  object:   { label: 'objects',  icon: Hand,               light: '#b8175e', dark: '#ff8fc0', mark: 'down',
              meaning: 'Argues against an option.' },
  refute:   { label: 'refutes',  icon: Ban,                light: '#b92a16', dark: '#ff937d', mark: 'cross',
              meaning: 'Shows that a claim is wrong.' },
  unknown:  { label: 'unknown',  icon: CircleDashed,       light: '#6f665c', dark: '#b8aea2', mark: 'dotted', stripe: { style: 'dotted' },
              meaning: 'A move that is not in this list.' },
});

export type HiveMoveKind = keyof typeof MOVES;

export type Outcome = 'committed' | 'deadlocked' | 'exhausted' | 'deferred' | 'completed' | 'failed' | 'closed';

/** Each outcome's icon, and the move whose colour it takes. Its name is its label in English. */
export const OUTCOMES: Readonly<Record<Outcome, { colourOf: HiveMoveKind; icon: Icon }>> = {
  committed: { colourOf: 'commit', icon: CircleCheck },
  deadlocked: { colourOf: 'refute', icon: Scale },
  exhausted: { colourOf: 'evidence', icon: Hourglass },
  deferred: { colourOf: 'defer', icon: CirclePause },
  completed: { colourOf: 'support', icon: Flag },
  failed: { colourOf: 'object', icon: TriangleAlert },
  closed: { colourOf: 'unknown', icon: CircleDashed },
};

export const MOVE_KINDS = Object.keys(MOVES) as HiveMoveKind[];
export const OUTCOME_KINDS = Object.keys(OUTCOMES) as Outcome[];

export const isMove = (word: unknown): word is HiveMoveKind => MOVE_KINDS.includes(word as HiveMoveKind);
export const isOutcome = (word: unknown): word is Outcome => OUTCOME_KINDS.includes(word as Outcome);
