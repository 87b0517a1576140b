import { Wording } from '../i18n/wording.js';
import { clausesOf, filterText, withClause, type Clause } from './clauses.js';
import { fold } from './fold.js';
import { nearest } from './nearest.js';
import { isOperator, OPERATOR_NAMES, OPERATORS } from './operators.js';
import type { Operator, OperatorName, Vocabulary } from './operators.js';
import { SEARCH_STRINGS } from './strings.js';
import { subjectOf, type Test } from './subject.js';
import { termOf, type Term } from './terms.js';

export interface Hint {
  /** In the reader's words, with the suggestion if there is one. */
  message: string;
  /** The whole query, mended. */
  fix?: string;
}

export interface Query {
  /** The words and phrases, to mark where they are shown. */
  terms: Term[];
  /** A row must pass them all. With none, every row matches. */
  tests: Test[];
  /** It asks only about whole episodes, so it finds those and not rows. */
  listsEpisodes: boolean;
  hints: Hint[];
  words: Wording;
}

/** One word, phrase or filter, read. */
interface Condition {
  test: Test;
  about?: 'episode' | 'either' | 'text';
  /** Conditions that share this ask for any of their values. */
  anyOf?: OperatorName;
}

/** The rest is ignored: a pasted page would make patterns too large to compile. */
const MAX_QUERY_LENGTH = 1000;

/** What other search boxes call our operators. */
const SYNONYMS = new Map<string, OperatorName>([
  ['author', 'from'],
  ['by', 'from'],
  ['since', 'after'],
  ['until', 'before'],
]);

/** The filter that was probably meant by one that does not work. */
function mended(name: OperatorName, value: string, known: Vocabulary): string | undefined {
  const near = nearest(value, OPERATORS[name].values(known));
  if (near) return filterText(name, near);
  const other = OPERATOR_NAMES.find((each) => OPERATORS[each].values(known).includes(value as never));
  return other && filterText(other, value);
}

/** Why a filter can match nothing, if it cannot. */
function problemOf(
  name: OperatorName,
  value: string,
  test: Test | undefined,
  words: Wording,
  known: Vocabulary,
): string | undefined {
  const [say, values] = [words.speaker(SEARCH_STRINGS), OPERATORS[name].values(known)];
  if (name === 'from' || name === 'topic') {
    const passes = (each: string): boolean =>
      test!(subjectOf({ id: '', text: '', author: each, topic: each }, () => undefined, words));
    return !values.length || values.some(passes)
      ? undefined
      : say('searchUnknownValue', { filter: filterText(name, value) });
  }
  if (test) return undefined;
  const isTime = name === 'before' || name === 'after';
  return say(isTime ? 'searchBadTime' : 'searchBadValue', { operator: name, values: values.join(', ') });
}

/** A test for each run of alternatives. Those that read a row's text come last, since they cost the most. */
function testsOf(runs: Condition[][]): Test[] {
  const sharedBy = (run: Condition[]): unknown =>
    (run.every(({ anyOf }) => anyOf === run[0].anyOf) && run[0].anyOf) || run;
  const readsText = (run: Condition[]): number => Number(run.some(({ about }) => about === 'text'));
  return Array.from(Map.groupBy(runs, sharedBy).values(), (same) => same.flat())
    .sort((a, b) => readsText(a) - readsText(b))
    .map((run) => (subject) => run.some(({ test }) => test(subject)));
}

/** Reads a query. Given `known`, it also hints at a member or a topic that no loaded row has. */
export function parseQuery(text: string, words: Wording = new Wording(), known: Vocabulary = {}): Query {
  const say = words.speaker(SEARCH_STRINGS);
  const [terms, hints] = [[] as Term[], [] as Hint[]];

  function hint(clause: Clause, problem: string, fix: string | undefined): void {
    const mending = fix && {
      message: `${problem} ${say('searchDidYouMean', { fix })}`,
      fix: withClause(text, clause, fix),
    };
    hints.push(mending || { message: problem });
  }

  function readTerm(clause: Clause): Condition | undefined {
    const { key, value, negated } = clause;
    const meant = key && !value.startsWith('/') && (SYNONYMS.get(key) ?? nearest(key, OPERATOR_NAMES));
    if (meant) hint(clause, say('searchNoOperator', { word: key }), filterText(meant, value));
    const term = termOf(key ? `${key}:${value}` : value, negated);
    if (term) terms.push(term);
    return term && { test: ({ shows }) => shows(term) !== negated, about: 'text' };
  }

  function readFilter(name: OperatorName, clause: Clause): Condition | undefined {
    const operator: Operator = OPERATORS[name];
    const value = fold(clause.value).trim();
    // The reader is still typing it.
    if (!value) return undefined;
    const test = operator.test(value, words);
    const problem = problemOf(name, value, test, words, known);
    if (problem) hint(clause, problem, mended(name, value, known));
    if (!test) return { test: () => false };
    const about = operator.about?.(value);
    if (!clause.negated) return { test, about, anyOf: operator.anyOf ? name : undefined };
    // What is no episode is a row.
    return { test: (subject) => !test(subject), about: name === 'is' ? undefined : about };
  }

  const runs: Condition[][] = [];
  let joins = false;
  for (const clause of clausesOf(text.slice(0, MAX_QUERY_LENGTH))) {
    const condition =
      !clause.isOr && (clause.key && isOperator(clause.key) ? readFilter(clause.key, clause) : readTerm(clause));
    if (condition && joins) runs.at(-1)!.push(condition);
    else if (condition) runs.push([condition]);
    joins = Boolean(clause.isOr) && runs.length > 0;
  }
  if (runs.some((run) => run.length > 1) && terms.some((term) => term.text[0] === '(' && !term.text.includes(')')))
    hints.push({ message: say('searchBrackets') });
  const about = new Set(runs.flat().map((condition) => condition.about));
  const listsEpisodes = about.has('episode') && !about.has(undefined) && !about.has('text');
  return { terms, tests: testsOf(runs), listsEpisodes, hints, words };
}
