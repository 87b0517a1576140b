import type { HiveMoveKind, Outcome } from './moves.js';

/** One thing an agent did on the way to its reply. */
export interface TurnStep {
  kind?: 'tool_call' | 'thinking' | 'note' | (string & {});
  status?: 'ok' | 'error' | 'running' | 'awaiting_approval' | (string & {});
  label: string;
  detail?: string;
  result?: string;
  failure?: string;
  /** The host cut `result` short. */
  truncated?: boolean;
  elapsedMs?: number;
}

export type ReferralRole = 'question' | 'answer' | 'no-answer';

export interface RowReferral {
  role: ReferralRole;
  /** The other desk. */
  deskId?: string;
  deskName?: string;
  /** The id of the row that this one hangs under. */
  under?: string;
}

/** One row of a desk's history. Rows are immutable: to change one, replace it. */
export interface MessageView {
  /** Opaque. A repeated id replaces the earlier row, in its place. */
  id: string;
  /** An agent's id; on a person's row, only a label. */
  author: string;
  /** Markdown. */
  text: string;
  hiveMove?: HiveMoveKind;
  /** Usually the id of the episode's trigger. */
  episodeId?: string;
  /** Who may read it besides its author. Non-empty makes the row private. */
  audience?: string[];
  /** This viewer may not read it. */
  elided?: boolean;
  atMillis?: number;
  steps?: TurnStep[];
  byPerson?: boolean;
  topic?: string;
  /** The id of the row that this one answers or objects to. */
  target?: string;
  /** The ids of the rows that this one rests on. */
  cites?: string[];
  /** What a marker took from the text that is no topic, target or cite, such as `>12%`. */
  strayWords?: string;
  /** The line as written, marker included. */
  cueText?: string;
  /** Overrides the rule for what counts as a turn. */
  turn?: boolean;
  /** Makes the row a report. */
  outcome?: Outcome;
  /** On a report: the host hid the ending, and the projection worked it out. */
  inferred?: boolean;
  referral?: RowReferral;
  /** The row came from `project`, which will not parse it again. */
  projected?: boolean;
  /** Rows that came before this one are known to be missing. */
  gapBefore?: boolean;
  /** The row is a notice that stands for one that could not be read. */
  unreadable?: { index: number; cause: string };
}

/** People read everything, an agent reads the private rows that it wrote or was sent, and the public reads none. */
export type Viewer = { kind: 'person' } | { kind: 'agent'; id: string } | { kind: 'public' };

/** How an agent or a desk is shown. */
export interface Profile {
  name: string;
  avatarUrl?: string;
}

/** Profiles by id. */
export type Directory = Readonly<Record<string, Profile>> | ReadonlyMap<string, Profile>;

/** Somewhere a link can lead. */
export interface Place {
  desk?: string;
  episode?: string;
  row?: string;
  /** The agent that the reader is reading as. A link should keep it. */
  readAs?: string;
}
