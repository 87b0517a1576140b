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

export interface Attachment {
  name: string;
  mime?: string;
  /** In bytes. */
  size?: number;
  url?: string;
}

/** What the host says that a row used. */
export interface Usage {
  inputTokens?: number;
  outputTokens?: number;
  costUsd?: number;
}

/** A move that a page adds. `icon` is a Lucide icon's data: the tag and attributes of each shape, on a 24-unit grid. */
export interface OwnMove {
  label: string;
  meaning?: string;
  icon?: readonly (readonly [tag: string, attributes: Record<string, string | number | undefined>])[];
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

declare global {
  /** A page names its own moves here, as keys, so that its rows' types allow them. */
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- the page merges into it
  interface HiveOwnMoves {}
}

/** One row of a desk's history. Rows are immutable: to change one, replace it. */
export interface MessageView {
  /** Opaque. A repeated id replaces the earlier row, in its place. */
  id: string;
  /** An agent's id; on a person's row, only a label. */
  author: string;
  /** Markdown. A row that has steps or attachments may come without it. */
  text: string;
  hiveMove?: HiveMoveKind | keyof HiveOwnMoves;
  /** Of an `unknown` move, the name that it came with. A page's `moves` may know it. */
  moveName?: string;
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
  /** Whom it addresses or hands the work to. It does not make the row private. */
  to?: string[];
  /** The id of the row that started the sub-agent which wrote this one. */
  within?: string;
  /** `waiting` is for a person. */
  status?: 'streaming' | 'waiting' | 'failed';
  attachments?: Attachment[];
  model?: string;
  usage?: Usage;
  /** For where rows of several desks stand together. */
  deskId?: string;
  /** The host's other data, for the page's hooks. It is never drawn or exported. */
  extra?: Record<string, unknown>;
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
