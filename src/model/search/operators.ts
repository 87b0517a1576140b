// The one table of operators. Parsing, hints and suggestions all come from it.
import { carriedProposals } from '../timeline/chain.js';
import type { Episode } from '../timeline/episode.js';
import { MOVE_KINDS, OUTCOME_KINDS } from '../rows/moves.js';
import { isPrivate } from '../rows/privacy.js';
import { isAnswered, isReferralRow, rowsOf, saysNoAnswer } from '../timeline/referrals.js';
import type { Row } from '../rows/read-row.js';
import type { Wording } from '../i18n/wording.js';
import { fold } from './fold.js';
import { readMoment } from './moments.js';

/** `episode` reads the row's episode, which only some tests need to pay for. */
export type RowTest = (row: Row, episode: () => Episode | undefined) => boolean;

/** What the loaded rows hold, for suggestions and hints. */
export interface Vocabulary {
  /** Ids. */
  members?: readonly string[];
  topics?: readonly string[];
}

export interface Operator {
  /** A row has just one such value, so naming several asks for any of them. */
  anyOf?: boolean;
  /** The values to offer. */
  values(known: Vocabulary): readonly string[];
  /** The test for a folded value, or undefined for a bad one. */
  test(value: string, words: Wording): RowTest | undefined;
}

/** Tests for being among some of an episode's rows, which are worked out once. */
function among(pick: (episode: Episode) => Row[]): RowTest {
  const picked = new WeakMap<Episode, Set<Row>>();
  return (row, read) => {
    const episode = read();
    if (!episode) return false;
    if (!picked.has(episode)) picked.set(episode, new Set(pick(episode)));
    return picked.get(episode)!.has(row);
  };
}

const inReferral = among(({ referrals }) => rowsOf(referrals));
const inUnanswered = among(({ referrals }) => rowsOf(referrals.filter((referral) => !isAnswered(referral))));
const isCarried = among(carriedProposals);

const KINDS = new Map<string, RowTest>([
  ['aside', isPrivate],
  ['referral', (row, episode) => isReferralRow(row) || inReferral(row, episode)],
  ['unanswered', (row, episode) => (episode() ? inUnanswered(row, episode) : saysNoAnswer(row))],
  ['failed', (row) => Boolean(row.failedTurn)],
  ['carried', (row, episode) => row.hiveMove === 'propose' && isCarried(row, episode)],
]);

/** A move or an outcome, by its name or by its label. */
const named = <Kind extends Parameters<Wording['say']>[0]>(
  kinds: readonly Kind[],
  value: string,
  words: Wording,
): Kind | undefined => kinds.find((kind) => kind === value) ?? kinds.find((kind) => fold(words.say(kind)) === value);

function timeOperator(holds: (at: number, moment: number) => boolean): Operator {
  return {
    values: () => ['today', 'yesterday', '1h', '7d', '30d'],
    test(value, { timeZone }) {
      const moment = readMoment(value, timeZone);
      return moment === undefined ? undefined : ({ atMillis }) => atMillis !== undefined && holds(atMillis, moment);
    },
  };
}

export const OPERATORS = {
  move: {
    anyOf: true,
    values: () => MOVE_KINDS,
    test(value, words) {
      const move = named(MOVE_KINDS, value.replace(/^!/, ''), words);
      return move && ((row) => row.hiveMove === move);
    },
  },
  from: {
    anyOf: true,
    values: ({ members = [] }) => members,
    test(value, words) {
      const isLabel = (label: string): boolean => [value, value.replace(/^@/, '')].includes(fold(label));
      const isAgent = (id: string | undefined): boolean => id !== undefined && (isLabel(id) || isLabel(words.name(id)));
      return (row) =>
        row.byPerson ? isLabel(row.author) : isAgent(row.author) || isAgent((row.failedTurn ?? row.relayed)?.agentId);
    },
  },
  outcome: {
    anyOf: true,
    values: () => [...OUTCOME_KINDS, 'none'],
    test(value, words) {
      const outcome = named(OUTCOME_KINDS, value, words);
      if (!outcome && value !== 'none') return undefined;
      return (_, episode) => Boolean(episode()) && episode()!.outcome === outcome;
    },
  },
  topic: {
    anyOf: true,
    values: ({ topics = [] }) => topics,
    test: (value) => (row) => {
      const topic = row.topic ?? row.ending?.topic;
      return topic !== undefined && [value, value.replace(/^#/, '')].includes(fold(topic));
    },
  },
  is: { values: () => [...KINDS.keys()], test: (value) => KINDS.get(value) },
  before: timeOperator((at, moment) => at < moment),
  after: timeOperator((at, moment) => at >= moment),
} satisfies Record<string, Operator>;

export type OperatorName = keyof typeof OPERATORS;

export const OPERATOR_NAMES = Object.keys(OPERATORS) as OperatorName[];

export const isOperator = (word: string): word is OperatorName => Object.hasOwn(OPERATORS, word);
