export interface Move {
  /** The badge's text in English. */
  label: string;
}

/** The one table of moves. The grammar, labels, search and the elements' looks all follow it. */
export const MOVES = {
  propose: { label: 'proposes' },
  evidence: { label: 'evidence' },
  support: { label: 'supports' },
  commit: { label: 'commits' },
  question: { label: 'asks' },
  defer: { label: 'defers' },
  aside: { label: 'aside' },
  object: { label: 'objects' },
  refute: { label: 'refutes' },
  handoff: { label: 'hands off' },
  done: { label: 'done' },
  result: { label: 'result' },
  unknown: { label: 'unknown' },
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
/** A page's own move names a class, a part and a token. */
export const isMoveName = (word: unknown): word is string =>
  typeof word === 'string' && /^[a-z][a-z\d_-]{0,39}$/.test(word);
export const isOutcome = (word: unknown): word is Outcome => OUTCOME_KINDS.includes(word as Outcome);
