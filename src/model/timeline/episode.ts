// The reading rules for one episode.
import type { Outcome } from '../rows/moves.js';
import { isReferralRow, readReferrals, type Referral } from './referrals.js';
import { isByHost, isReport, readFailure, readReferralSentence, readReport } from '../rows/sentences.js';
import type { MessageView } from '../rows/types.js';

export interface Decision {
  commit: MessageView;
  /** The row whose words state it: the commit, or the proposal for a commit that has none. */
  statement?: MessageView;
}

export interface Episode {
  kind: 'episode';
  id: string;
  /** Every row, oldest first: trigger, referral rows and reports too. */
  rows: MessageView[];
  trigger?: MessageView;
  /** The report's own count where it gives one, else the length of `turnRows`. */
  turns: number;
  turnRows: MessageView[];
  /** The agents who wrote a turn, in order of their first. */
  members: string[];
  referrals: Referral[];
  /** The last report. */
  report?: MessageView;
  outcome?: Outcome;
  /** What a committed episode settled on. */
  topic?: string;
  decision?: Decision;
  committer?: string;
  startMillis?: number;
  durationMillis?: number;
}

function triggerOf(id: string, rows: MessageView[]): MessageView | undefined {
  const opens = (row: MessageView): boolean => row.byPerson || readReferralSentence(row)?.role === 'inbound';
  return rows.find((row) => row.id === id) ?? rows.slice(0, 1).find(opens);
}

export function isTurn(row: MessageView): boolean {
  if (row.turn !== undefined) return row.turn;
  if (isByHost(row)) return Boolean(readFailure(row));
  return !(row.byPerson || row.hiveMove === 'aside' || row.outcome || row.unreadable || isReferralRow(row));
}

/** `rows` are those before the report, and `settled` is the topic that it names. */
function decisionOf(rows: MessageView[], settled: string | undefined): Decision | undefined {
  const commits = rows.filter((row) => row.hiveMove === 'commit');
  if (!settled && new Set(commits.flatMap(({ topic }) => topic ?? [])).size > 1) return undefined;
  const commit = commits.findLast(({ topic }) => !settled || !topic || topic === settled);
  if (!commit || commit.elided) return undefined;
  if (commit.text.trim()) return { commit, statement: commit };
  const topic = commit.topic ?? settled;
  return {
    commit,
    statement: topic ? rows.find((row) => row.hiveMove === 'propose' && row.topic === topic) : undefined,
  };
}

function timesOf(rows: MessageView[]): Pick<Episode, 'startMillis' | 'durationMillis'> {
  const first = rows.find((row) => row.atMillis);
  const last = rows.findLast((row) => row.atMillis);
  const span = first === last ? -1 : last!.atMillis! - first!.atMillis!;
  return { startMillis: first?.atMillis, durationMillis: span < 0 ? undefined : span };
}

/** Reads the clean rows of one episode, oldest first. */
export function readEpisode(id: string, rows: MessageView[]): Episode {
  const trigger = triggerOf(id, rows);
  const replies = rows.filter((row) => row !== trigger);
  const referrals = readReferrals(replies, isTurn);
  const referred = new Set(referrals.flatMap(({ lines }) => lines.map(({ row }) => row)));
  const turnRows = rows.filter((row) => row.turn ?? (row !== trigger && isTurn(row) && !referred.has(row)));
  const members = [...new Set(turnRows.filter((row) => !row.byPerson && !isByHost(row)).map((row) => row.author))];

  const reportAt = rows.findLastIndex(isReport);
  const report: MessageView | undefined = rows[reportAt];
  const { outcome, turns = turnRows.length, topic: settled } = (report && readReport(report)) ?? {};
  // A host without reports may put `outcome` on the commit itself.
  const decision = outcome === 'committed' ? decisionOf(rows.slice(0, reportAt + 1), settled) : undefined;
  const topic = outcome === 'committed' ? (settled ?? decision?.commit.topic) : undefined;
  const committer = decision?.commit.author;
  return {
    kind: 'episode',
    id,
    rows,
    trigger,
    turns,
    turnRows,
    members,
    referrals,
    report,
    outcome,
    topic,
    decision,
    committer,
    ...timesOf(rows),
  };
}
