// The one table of operators. Parsing, hints and suggestions all come from it.
import { carriedProposals } from '../timeline/chain.js';
import type { Episode } from '../timeline/episode.js';
import { MOVE_KINDS, OUTCOME_KINDS } from '../rows/moves.js';
import { isPrivate } from '../rows/privacy.js';
import { isReferralRow, rowsOf, saysNoAnswer } from '../timeline/referrals.js';
import { agentOf, isWaiting, unansweredIn } from '../timeline/summary.js';
import type { Row } from '../rows/read-row.js';
import type { Wording } from '../i18n/wording.js';
import { fold } from './fold.js';
import { readMoment } from './moments.js';
import type { Test } from './subject.js';

/** What the loaded rows hold, for suggestions and hints. */
export interface Vocabulary {
  /** Ids. */
  members?: readonly string[];
  /** Those who speak but are no members: people, and other desks' agents. */
  others?: readonly string[];
  topics?: readonly string[];
  /** The page's own. */
  moves?: readonly string[];
}

export interface Operator {
  /** A row has just one such value, so naming several asks for any of them. */
  anyOf?: boolean;
  /** What a value asks about. A date may be a row's or an episode's. Without this it is a row. */
  about?(value: string): 'episode' | 'either' | undefined;
  /** The values to offer. */
  values(known: Vocabulary): readonly string[];
  /** The test for a folded value, or undefined for a bad one. */
  test(value: string, words: Wording): Test | undefined;
}

/** Tests for being among some of an episode's rows, which are worked out once. */
function among(pick: (episode: Episode) => Row[]): Test {
  const picked = new WeakMap<Episode, Set<string>>();
  return ({ row, episode: read }) => {
    const episode = read();
    if (!episode) return false;
    if (!picked.has(episode)) picked.set(episode, new Set(pick(episode).map(({ id }) => id)));
    return picked.get(episode)!.has(row.id);
  };
}

const inReferral = among(({ referrals }) => rowsOf(referrals));
const endsUnanswered = among((episode) => unansweredIn(episode).map(({ lines }) => lines.at(-1)!.row));
const isCarried = among(carriedProposals);

const KINDS = new Map<string, Test>([
  ['aside', ({ row }) => isPrivate(row)],
  ['referral', (subject) => isReferralRow(subject.row) || inReferral(subject)],
  ['unanswered', (subject) => (subject.episode() ? endsUnanswered(subject) : saysNoAnswer(subject.row))],
  ['failed', ({ row }) => Boolean(row.failedTurn)],
  ['waiting', ({ row, episode }) => row.status === 'waiting' && isWaiting(row, episode())],
  ['sub-agent', ({ row }) => Boolean(row.within)],
  ['carried', (subject) => subject.row.hiveMove === 'propose' && isCarried(subject)],
  ['turn', ({ row, episode }) => Boolean(episode()?.turnNumbers.has(row.id))],
  ['episode', ({ episode }) => Boolean(episode())],
]);

/** A move or an outcome, by its name or by its label. */
const named = <Kind extends string>(
  kinds: readonly Kind[],
  value: string,
  labelOf: (kind: Kind) => string,
): Kind | undefined => kinds.find((kind) => kind === value) ?? kinds.find((kind) => fold(labelOf(kind)) === value);

function timeOperator(holds: (at: number, moment: number) => boolean): Operator {
  return {
    about: () => 'either',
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
    values: ({ moves = [] }) => [...MOVE_KINDS, ...moves],
    test(value, words) {
      const move = named([...MOVE_KINDS, ...words.ownMoves], value.replace(/^!/, ''), (each) => words.moveLabel(each));
      return move ? ({ row }) => words.moveOf(row) === move : undefined;
    },
  },
  from: {
    anyOf: true,
    values: ({ members = [], others = [] }) => [...members, ...others],
    test(value, words) {
      const isId = (id?: string): boolean => id !== undefined && fold(id) === value.replace(/^@/, '');
      if (value.startsWith('@')) return ({ row }) => isId(agentOf(row));
      const isAgent = (id?: string): boolean => id !== undefined && (isId(id) || fold(words.name(id)) === value);
      return ({ row }) => (row.byPerson ? isId(row.author) : isAgent(row.author) || isAgent(agentOf(row)));
    },
  },
  outcome: {
    anyOf: true,
    about: () => 'episode',
    values: () => [...OUTCOME_KINDS, 'none'],
    test(value, words) {
      const outcome = named(OUTCOME_KINDS, value, words.say);
      if (!outcome && value !== 'none') return undefined;
      return ({ episode }) => Boolean(episode()) && episode()!.outcome === outcome;
    },
  },
  topic: {
    anyOf: true,
    values: ({ topics = [] }) => topics,
    test:
      (value) =>
      ({ row }) => {
        const topic = row.topic ?? row.ending?.topic;
        return topic !== undefined && [value, value.replace(/^#/, '')].includes(fold(topic));
      },
  },
  is: {
    about: (value) => (value === 'episode' ? 'episode' : undefined),
    values: () => [...KINDS.keys()],
    test: (value) => KINDS.get(value),
  },
  before: timeOperator((at, moment) => at < moment),
  after: timeOperator((at, moment) => at >= moment),
} satisfies Record<string, Operator>;

export type OperatorName = keyof typeof OPERATORS;

export const OPERATOR_NAMES = Object.keys(OPERATORS) as OperatorName[];

export const isOperator = (word: string): word is OperatorName => Object.hasOwn(OPERATORS, word);
