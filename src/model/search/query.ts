import { Wording } from '../i18n/wording.js';
import { clausesOf, filterText, withClause, type Clause } from './clauses.js';
import { fold } from './fold.js';
import { nearest } from './nearest.js';
import { isOperator, OPERATOR_NAMES, OPERATORS } from './operators.js';
import type { Operator, OperatorName, RowTest, Vocabulary } from './operators.js';
import { SEARCH_STRINGS } from './strings.js';
import { termOf, type Term } from './terms.js';

export interface Hint {
  /** In the reader's words, with the suggestion if there is one. */
  message: string;
  /** The whole query, mended. */
  fix?: string;
}

export interface Query {
  terms: Term[];
  /** A row must pass them all. With no terms and no filters, every row matches. */
  filters: RowTest[];
  hints: Hint[];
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

/** Reads a query. Given `known`, it also hints at a member or a topic that no loaded row has. */
export function parseQuery(text: string, words: Wording = new Wording(), known: Vocabulary = {}): Query {
  const say = words.speaker(SEARCH_STRINGS);
  const query: Query = { terms: [], filters: [], hints: [] };
  const alternatives = new Map<OperatorName, RowTest[]>();

  function hint(clause: Clause, problem: string, fix: string | undefined): void {
    if (!fix) query.hints.push({ message: problem });
    else
      query.hints.push({
        message: `${problem} ${say('searchDidYouMean', { fix })}`,
        fix: withClause(text, clause, fix),
      });
  }

  function addTerm(clause: Clause): void {
    const { key, value, negated } = clause;
    const term = termOf(key ? `${key}:${value}` : value, negated);
    if (term) query.terms.push(term);
    const meant = key && !value.startsWith('/') && (SYNONYMS.get(key) ?? nearest(key, OPERATOR_NAMES));
    if (meant) hint(clause, say('searchNoOperator', { word: key }), filterText(meant, value));
  }

  /** Why a filter can match nothing, if it cannot. */
  function problemOf(name: OperatorName, value: string, test: RowTest | undefined): string | undefined {
    const values = OPERATORS[name].values(known);
    if (name === 'from' || name === 'topic') {
      const isHeld = values.some((each) => test!({ id: '', text: '', author: each, topic: each }, () => undefined));
      return isHeld || !values.length ? undefined : say('searchUnknownValue', { filter: filterText(name, value) });
    }
    if (test) return undefined;
    const isTime = name === 'before' || name === 'after';
    return say(isTime ? 'searchBadTime' : 'searchBadValue', { operator: name, values: values.join(', ') });
  }

  function addFilter(name: OperatorName, clause: Clause): void {
    const operator: Operator = OPERATORS[name];
    const value = fold(clause.value).trim();
    // The reader is still typing it.
    if (!value) return;
    const test = operator.test(value, words);
    const problem = problemOf(name, value, test);
    if (problem) hint(clause, problem, mended(name, value, known));
    if (!test) query.filters.push(() => false);
    else if (clause.negated) query.filters.push((row, episode) => !test(row, episode));
    else if (operator.anyOf) alternatives.set(name, [...(alternatives.get(name) ?? []), test]);
    else query.filters.push(test);
  }

  for (const clause of clausesOf(text.slice(0, MAX_QUERY_LENGTH))) {
    if (clause.key && isOperator(clause.key)) addFilter(clause.key, clause);
    else addTerm(clause);
  }
  for (const tests of alternatives.values())
    query.filters.push((row, episode) => tests.some((test) => test(row, episode)));
  return query;
}
