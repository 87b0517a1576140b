// The reading rules for one episode.
import type { Outcome } from '../rows/moves.js';
import { isReferralRow, readReferrals, type Referral } from './referrals.js';
import type { Row } from '../rows/read-row.js';

export interface Decision {
  commit: Row;
  /** The row whose words state it: the commit, or the proposal for a commit that has none. */
  statement?: Row;
}

/** An episode as `groupTimeline` gives it to a caller. */
export interface EpisodeView {
  kind: 'episode';
  id: string;
  /** Every row, oldest first: trigger, referral rows and reports too. */
  rows: Row[];
  trigger?: Row;
  /** The report's own count where it gives one, else the length of `turnRows`. */
  turns: number;
  turnRows: Row[];
  /** The agents who wrote a turn, in order of their first. */
  members: string[];
  referrals: Referral[];
  /** The last report. */
  report?: Row;
  outcome?: Outcome;
  /** What a committed episode settled on. */
  topic?: string;
  decision?: Decision;
  committer?: string;
  startMillis?: number;
  durationMillis?: number;
}

/** An episode with what drawing it a row at a time needs. Each map is by a row's id. */
export interface Episode extends EpisodeView {
  /** The referrals that are shown at a row. */
  referralsAt: ReadonlyMap<string, Referral[]>;
  /** For a referral's row that is shown under another row, that row's id. */
  shownUnder: ReadonlyMap<string, string>;
  /** From 1. */
  turnNumbers: ReadonlyMap<string, number>;
}

/** A trigger is shown in its episode's header, and a referral's rows under the row that asked. */
export const isShownElsewhere = (id: string, episode?: Episode): boolean =>
  Boolean(episode && (episode.trigger?.id === id || episode.shownUnder.has(id)));

function triggerOf(id: string, rows: Row[]): Row | undefined {
  const opens = (row: Row): boolean => row.byPerson || row.relayed?.role === 'inbound';
  return rows.find((row) => row.id === id) ?? rows.slice(0, 1).find(opens);
}

export function isTurn(row: Row): boolean {
  if (row.turn !== undefined) return row.turn;
  if (row.byHost) return Boolean(row.failedTurn);
  return !(row.byPerson || row.hiveMove === 'aside' || row.outcome || row.unreadable || isReferralRow(row));
}

/** `rows` are those before the report, and `settled` is the topic that it names. */
function decisionOf(rows: Row[], settled: string | undefined): Decision | undefined {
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

function timesOf(rows: Row[]): Pick<Episode, 'startMillis' | 'durationMillis'> {
  const first = rows.find((row) => row.atMillis);
  const last = rows.findLast((row) => row.atMillis);
  const span = first === last ? -1 : last!.atMillis! - first!.atMillis!;
  return { startMillis: first?.atMillis, durationMillis: span < 0 ? undefined : span };
}

function placesOf(referrals: Referral[]): Pick<Episode, 'referralsAt' | 'shownUnder'> {
  const [referralsAt, shownUnder] = [new Map<string, Referral[]>(), new Map<string, string>()];
  for (const referral of referrals) {
    const { id } = referral.at;
    if (!referralsAt.has(id)) referralsAt.set(id, []);
    referralsAt.get(id)!.push(referral);
    for (const { row } of referral.lines) if (row.id !== id) shownUnder.set(row.id, id);
  }
  return { referralsAt, shownUnder };
}

/** Reads the rows of one episode, oldest first. */
export function readEpisode(id: string, rows: Row[]): Episode {
  const trigger = triggerOf(id, rows);
  const replies = rows.filter((row) => row !== trigger);
  const referrals = readReferrals(replies, isTurn);
  const referred = new Set(referrals.flatMap(({ lines }) => lines.map(({ row }) => row)));
  const turnRows = rows.filter((row) => row.turn ?? (row !== trigger && isTurn(row) && !referred.has(row)));
  const members = [...new Set(turnRows.filter((row) => !row.byPerson && !row.byHost).map((row) => row.author))];

  const reportAt = rows.findLastIndex((row) => row.ending);
  const report: Row | undefined = rows[reportAt];
  const { outcome, turns = turnRows.length, topic: settled } = report?.ending ?? {};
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
    ...placesOf(referrals),
    turnNumbers: new Map(turnRows.map((row, index) => [row.id, index + 1])),
  };
}
