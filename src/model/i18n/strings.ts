import { MOVES, OUTCOME_KINDS, type HiveMoveKind, type Outcome } from '../rows/moves.js';

/** A label, or one for each plural form of `{count}`. `{name}` marks where a value goes. */
export type Phrase = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);

const moveLabels = Object.fromEntries(Object.entries(MOVES).map(([move, { label }]) => [move, label]));
const outcomeLabels = Object.fromEntries(OUTCOME_KINDS.map((outcome) => [outcome, outcome]));

/** What the first screen can say. The tools that load on first use bring their own tables. */
export const CORE_STRINGS = {
  ...(moveLabels as Record<HiveMoveKind, string>),
  ...(outcomeLabels as Record<Outcome, string>),
  live: 'live',
  inferred: '{outcome} (inferred)',

  asideBetween: 'aside between {names}',
  asideAlone: 'aside for {name} alone',
  withheld: 'withheld',
  stub: '[{label}]',
  turn: 'turn {number}',
  citeRow: '{name} at {time}',
  citeRowOnDay: '{name} on {day} at {time}',
  citeNotLoaded: 'not loaded',
  showSource: 'Exact source',
  copyLink: 'Copy link',
  copied: 'Copied',
  copyFailed: 'The browser would not copy. Copy it from here.',
  close: 'Close',
  showAll: 'Show all {size}',
  showLess: 'Show less',
  code: 'Code',
  table: 'Table',
  unreadable: 'Row {index} could not be read: {cause}.',
  gap: 'Some rows before this one could not be loaded.',
  failedTurn: 'failed turn',

  toolCalls: { one: '{count} tool call', other: '{count} tool calls' },
  steps: { one: '{count} step', other: '{count} steps' },
  stepsFailed: { other: '{count} failed' },
  stepOk: 'done',
  stepError: 'failed',
  stepRunning: 'running',
  stepAwaiting: 'awaiting approval',
  stepTruncated: '(cut short by the host)',

  referredTo: 'Referred to {desk}',
  referredFrom: '{name}, from {desk}',
  anotherDesk: 'another desk',
  noAnswer: 'No answer',
  noAnswerFrom: 'No answer from {name}',
  noAnswerYet: 'No answer yet',

  untitled: 'Episode {id}',
  turns: { one: '{count} turn', other: '{count} turns' },
  members: { one: '{count} member', other: '{count} members' },
  turnsAtLeast: { other: '{count}+ turns' },
  membersAtLeast: { other: '{count}+ members' },
  committedBy: 'Committed by {name}',
  earlierMissing: 'Earlier turns are not loaded yet.',
  startMissing: 'Earlier turns are missing.',
  turnsMissing: 'Some turns are missing.',
  gapNear: 'Some rows in or before this episode could not be loaded.',
  map: 'Map',
  why: 'Why this won',
  copyRecord: 'Copy as Markdown',

  transcript: 'Transcript',
  loading: 'Loading…',
  empty: 'Nothing has been said here yet.',
  loadFailed: 'The transcript could not be loaded.',
  updateFailed: 'Loading failed. This may not be the whole transcript.',
  failureCause: '{cause}',
  reconnecting: 'Connection lost. Reconnecting…',
  retry: 'Try again',
  loadOlder: 'Load older',
  olderNotPrinted: 'Older rows were not loaded, and are not in this printout.',
  newRows: { one: '{count} new row', other: '{count} new rows' },
  announceRow: '{name}: {move}',
  announceOutcome: 'Episode {outcome}: {title}',

  search: 'Search',
  searchHint: 'Search, or filter: move:commit from:name',
  readAs: 'Read as',
  operator: 'operator',
  public: 'the public',
  expandAll: 'Expand all',
  collapseAll: 'Collapse all',
  export: 'Export',

  hiveDesk: 'HiveMind desk',
  hiveDeskLive: 'HiveMind desk, deliberating now',
} satisfies Record<string, Phrase>;
