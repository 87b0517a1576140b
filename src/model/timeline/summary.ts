// A desk's history in figures. Each has a search that finds its rows.
import { carriedProposals } from './chain.js';
import { Clock, DAY, HOUR, WEEK } from '../i18n/clock.js';
import type { Episode } from './episode.js';
import { lastWhere } from '../binary-search.js';
import type { HiveMoveKind, Outcome } from '../rows/moves.js';
import { isAnswered, isOpen, saysNoAnswer, type Referral } from './referrals.js';
import { Timeline, type TimelineEntry } from './timeline.js';
import { Wording, type WordingOptions } from '../i18n/wording.js';
import { withUsageOf, type Total } from './usage.js';
import type { Row } from '../rows/read-row.js';
import type { MessageView } from '../rows/types.js';

type Counts<Key extends string> = Partial<Record<Key, number>>;

/** `none` is an episode with no report. */
export type OutcomeCounts = Counts<Outcome | 'none'>;

export interface MemberSummary {
  turns: number;
  /** A move of the page's own is counted by its name. */
  moves: Counts<HiveMoveKind | (string & {})>;
  usage?: Total;
  /** Some of their rows are a sub-agent's, which are not turns of the episode. */
  isSubAgent?: boolean;
  /** How many of their proposals a desk settled on. */
  carried: number;
}

export interface Period {
  startMillis: number;
  endMillis: number;
  /** Of the episodes that began in it. */
  outcomes: OutcomeCounts;
  /** The search for those episodes. */
  query: string;
}

/** The agent whose row it is: its author, or the one that the host's note quotes or is about. */
export function agentOf(row: Row): string | undefined {
  if (row.byPerson) return undefined;
  return row.byHost ? (row.failedTurn ?? row.relayed)?.agentId : row.author;
}

/** The referrals that got no answer. Until an episode ends, one that is open is only waiting. */
export const unansweredIn = ({ referrals, outcome }: Episode): Referral[] =>
  referrals.filter((referral) => !isAnswered(referral) && (outcome || !isOpen(referral)));

/** The host's note of a wait is not a second one, where a member's own row says it. */
export const isWaiting = ({ status, byHost }: Row, episode?: Episode): boolean =>
  status === 'waiting' &&
  !episode?.outcome &&
  !(byHost && episode?.rows.some((row) => !row.byHost && row.status === 'waiting'));

function count<Key extends string>(counts: Counts<Key>, key: Key): void {
  counts[key] = (Object.hasOwn(counts, key) ? counts[key]! : 0) + 1;
}

/** Sums up a desk one entry at a time, so that a caller can spread the work. */
export class DeskSummary {
  rows = 0;
  episodes = 0;
  /** The history covered. */
  firstMillis?: number;
  lastMillis?: number;
  readonly outcomes: OutcomeCounts = {};
  /** By id, in order of their first turn or move. */
  readonly members = new Map<string, MemberSummary>();
  /** What needs a person, besides `outcomes.deadlocked`. */
  unanswered = 0;
  failedTurns = 0;
  /** The rows that wait for a person, but for those of an episode that has ended. */
  waiting = 0;
  usage?: Total;
  /** The rows that the viewer may not read. What they used is not known. */
  stubs = 0;

  readonly #endings: [startMillis: number, outcome: Outcome | 'none'][] = [];

  readonly #words: Wording;

  /** `words` knows the page's own moves. */
  constructor(words = new Wording()) {
    this.#words = words;
  }

  add(entry: TimelineEntry): void {
    if (entry.kind === 'episode') return this.#addEpisode(entry);
    this.#addRow(entry.row);
    if (saysNoAnswer(entry.row)) this.unanswered++;
    if (isWaiting(entry.row)) this.waiting++;
  }

  /** Outcomes over time: at most `most` periods of whole hours, days or weeks by the clocks of a zone. */
  periods(timeZone?: string, most = 31): Period[] {
    const starts = this.#endings.map(([startMillis]) => startMillis).sort((a, b) => a - b);
    if (!starts.length) return [];
    const clock = new Clock(timeZone);
    // ISO dates end with the year 9999.
    const [first, last] = [starts[0], starts.at(-1)!].map((at) => clock.wallAt(Math.min(at, Date.UTC(9000))));
    const unit = last - first < DAY ? HOUR : DAY;
    const from = first - (first % unit);
    const units = Math.floor((last - from) / unit / most) + 1;
    const size = unit === DAY && units > 1 ? Math.ceil(units / 7) * WEEK : units * unit;
    const iso = (wall: number): string => new Date(wall).toISOString().slice(0, unit < DAY ? 16 : 10);

    const periods: Period[] = [];
    for (let wall = from; wall <= last; wall += size) {
      const [startMillis, endMillis] = [clock.instantOf(wall), clock.instantOf(wall + size)];
      periods.push({
        startMillis,
        endMillis,
        outcomes: {},
        query: `is:episode after:${iso(wall)} before:${iso(wall + size)}`,
      });
    }
    for (const [at, outcome] of this.#endings) {
      const index = lastWhere(periods.length, (each) => periods[each].startMillis <= at);
      count(periods[Math.max(0, index)].outcomes, outcome);
    }
    return periods;
  }

  #addEpisode(episode: Episode): void {
    const { rows, turnRows, startMillis, outcome = 'none' } = episode;
    this.episodes++;
    count(this.outcomes, outcome);
    if (startMillis !== undefined) this.#endings.push([startMillis, outcome]);
    for (const member of turnRows.map((row) => this.#memberOf(row))) if (member) member.turns++;
    for (const row of rows) this.#addRow(row);
    this.waiting += rows.filter((row) => isWaiting(row, episode)).length;
    for (const member of carriedProposals(episode).map((row) => this.#memberOf(row))) if (member) member.carried++;
    this.unanswered += unansweredIn(episode).length;
  }

  #addRow(row: Row): void {
    const { atMillis, usage } = row;
    this.rows++;
    if (atMillis !== undefined) {
      this.firstMillis = Math.min(this.firstMillis ?? atMillis, atMillis);
      this.lastMillis = Math.max(this.lastMillis ?? atMillis, atMillis);
    }
    if (row.failedTurn) this.failedTurns++;
    if (row.elided) this.stubs++;
    this.usage = withUsageOf(this.usage, row);
    const move = this.#words.moveOf(row);
    const member = (move || usage || row.within) && this.#memberOf(row);
    if (member && row.within) member.isSubAgent = true;
    if (member && move) count(member.moves, move);
    if (member && usage) member.usage = withUsageOf(member.usage, row);
  }

  #memberOf(row: Row): MemberSummary | undefined {
    const id = agentOf(row);
    if (!id) return undefined;
    if (!this.members.has(id)) this.members.set(id, { turns: 0, moves: {}, carried: 0 });
    return this.members.get(id);
  }
}

/** Sums up a desk's rows at once. */
export function summarise(rows: readonly MessageView[], options?: Pick<WordingOptions, 'moves'>): DeskSummary {
  const summary = new DeskSummary(new Wording(options));
  for (const entry of new Timeline(rows).entries()) summary.add(entry);
  return summary;
}
