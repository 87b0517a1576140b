export interface Move {
  /** The badge's text in English. */
  label: string;
  /** For the palette and the docs of its token. */
  meaning: string;
}

/** The one table of moves. The grammar, labels, search and the elements' looks all follow it. */
// prettier-ignore
export const MOVES = {
  propose:  { label: 'proposes', meaning: 'Puts an option on the table.' },
  evidence: { label: 'evidence', meaning: 'Brings a fact that bears on an option.' },
  support:  { label: 'supports', meaning: 'Backs an option.' },
  commit:   { label: 'commits',  meaning: 'States what the desk will do.' },
  question: { label: 'asks',     meaning: 'Asks the desk, or another desk.' },
  defer:    { label: 'defers',   meaning: 'Passes, or leaves it to someone better placed.' },
  aside:    { label: 'aside',    meaning: 'Speaks privately to a narrower audience.' },
  object:   { label: 'objects',  meaning: 'Argues against an option.' },
  refute:   { label: 'refutes',  meaning: 'Shows that a claim is wrong.' },
  unknown:  { label: 'unknown',  meaning: 'A move that is not in this list.' },
} satisfies Record<string, Move>;

export type HiveMoveKind = keyof typeof MOVES;

export const MOVE_KINDS = Object.keys(MOVES) as HiveMoveKind[];

/** Each outcome's name is its label in English. */
export const OUTCOME_KINDS = [
  'committed',
  'deadlocked',
  'exhausted',
  'deferred',
  'completed',
  'failed',
  'closed',
] as const;

export type Outcome = (typeof OUTCOME_KINDS)[number];

export const isMove = (word: unknown): word is HiveMoveKind => MOVE_KINDS.includes(word as HiveMoveKind);
export const isOutcome = (word: unknown): word is Outcome => OUTCOME_KINDS.includes(word as Outcome);
