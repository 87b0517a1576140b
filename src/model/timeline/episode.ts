// The reading rules for one episode.
import type { Outcome } from '../rows/moves.js';
import { decisionOf, linksOf, type Decision } from './decision.js';
import { isReferralRow, readReferrals, type Referral } from './referrals.js';
import { usageOf, type Total } from './usage.js';
import type { Row } from '../rows/read-row.js';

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
  /** The last row with the move `result`. */
  result?: Row;
  /** While it has not ended, the first row that waits for a person. */
  waiting?: Row;
  /** Of all its rows, its sub-agents' too. */
  usage?: Total;
  startMillis?: number;
  durationMillis?: number;
  /** What its own rows show to be absent. Then `members`, and `turns` without a report's count, are lower bounds. */
  missing?: 'start' | 'middle';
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

const opens = (row: Row): boolean => row.byPerson || row.relayed?.role === 'inbound';

/** Whether two ids count in one series, as `104` and `121` or `m7` and `m12` do, and the first comes first. */
function isEarlierId(id: string, other: string): boolean {
  const [a, b] = [id, other].map((each) => /^(\D*)(\d+)/.exec(each));
  return Boolean(a && b) && a![0] === id && a![1] === b![1] && Number(a![2]) < Number(b![2]);
}

/** Whether an episode has the id of a row that came before those given. Any other id is only a name. */
function isNamedForEarlierRow(id: string, rows: Row[]): boolean {
  if (!rows.length || rows.some((row) => row.id === id)) return false;
  return isEarlierId(id, rows[0].id) || rows.some((row) => linksOf(row).includes(id));
}

function triggerOf(id: string, rows: Row[], mayBeCut: boolean): Pick<Episode, 'trigger'> & { isCut: boolean } {
  // A person who speaks first in what is left of an episode did not ask its question.
  if (mayBeCut && isNamedForEarlierRow(id, rows)) return { isCut: true };
  const trigger = rows.find((row) => row.id === id) ?? rows.slice(0, 1).find(opens);
  // Each of a host's episodes has a trigger.
  return { trigger, isCut: !trigger && Boolean(rows[0]?.gapBefore || rows[0]?.projected) };
}

export function isTurn(row: Row): boolean {
  if (row.turn !== undefined) return row.turn;
  if (row.byHost) return Boolean(row.failedTurn);
  const onlyReports = row.outcome && !row.hiveMove;
  return !(row.byPerson || row.hiveMove === 'aside' || onlyReports || row.unreadable || isReferralRow(row));
}

function settlementOf(
  rows: Row[],
  report: Row | undefined,
  lacksStart: boolean,
): Pick<Episode, 'topic' | 'decision' | 'committer'> {
  if (report?.ending?.outcome !== 'committed') return { topic: undefined, decision: undefined, committer: undefined };
  const settled = report.ending.topic;
  const decision = decisionOf(rows.slice(0, rows.lastIndexOf(report) + 1), settled, lacksStart);
  return { topic: settled ?? decision?.commit.topic, decision, committer: decision?.commit.author };
}

/** An episode with only the decision that older pages could not change. */
export const withSureDecision = (episode: Episode, hasOlder = false): Episode =>
  hasOlder && !episode.trigger ? { ...episode, ...settlementOf(episode.rows, episode.report, true) } : episode;

function timesOf(rows: Row[], lacksStart: boolean): Pick<Episode, 'startMillis' | 'durationMillis'> {
  const first = rows.find((row) => row.atMillis);
  const last = rows.findLast((row) => row.atMillis);
  const span = first === last || lacksStart ? -1 : last!.atMillis! - first!.atMillis!;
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

/** Reads the rows of one episode, oldest first. `mayBeCut` is false where its id is known to name no absent row. */
export function readEpisode(id: string, allRows: Row[], mayBeCut = true): Episode {
  // A sub-agent's turns, results and endings are its own.
  const rows = allRows.filter((row) => !row.within);
  const { trigger, isCut } = triggerOf(id, rows, mayBeCut);
  const replies = rows.filter((row) => row !== trigger);
  const referrals = readReferrals(replies, isTurn);
  const referred = new Set(referrals.flatMap(({ lines }) => lines.map(({ row }) => row)));
  const turnRows = rows.filter((row) => row.turn ?? (row !== trigger && isTurn(row) && !referred.has(row)));
  const members = [...new Set(turnRows.filter((row) => !row.byPerson && !row.byHost).map((row) => row.author))];

  const report = rows.findLast((row) => row.ending);
  const { outcome, turns = turnRows.length } = report?.ending ?? {};
  const isShort = turns > turnRows.length;
  const lacksStart = isCut || (isShort && !trigger);
  const lacksMiddle = isShort || rows.slice(1).some((row) => row.gapBefore);
  return {
    kind: 'episode',
    id,
    rows: allRows,
    trigger,
    turns,
    turnRows,
    members,
    referrals,
    report,
    outcome,
    ...settlementOf(rows, report, lacksStart),
    result: rows.findLast((row) => row.hiveMove === 'result' && row.status !== 'failed'),
    waiting: outcome ? undefined : allRows.find((row) => row.status === 'waiting'),
    usage: usageOf(allRows),
    missing: lacksStart ? 'start' : lacksMiddle ? 'middle' : undefined,
    ...timesOf(allRows, lacksStart),
    ...placesOf(referrals),
    turnNumbers: new Map(turnRows.map((row, index) => [row.id, index + 1])),
  };
}
