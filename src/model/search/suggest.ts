import { Wording } from '../i18n/wording.js';
import { clausesOf, filterText, withClause } from './clauses.js';
import { fold } from './fold.js';
import { isOperator, OPERATOR_NAMES, OPERATORS, type Vocabulary } from './operators.js';
import { SEARCH_STRINGS } from './strings.js';

export interface Suggestion {
  /** `move:` or `move:commit`. */
  label: string;
  /** What an operator does, or a member's name. */
  detail?: string;
  /** The whole query once it is taken, and where the caret then stands. */
  text: string;
  caret: number;
}

const MAX_SUGGESTIONS = 12;

/** Completions for the clause at the caret: operators, or the values of the one that it names. */
export function suggest(text: string, caret: number, known: Vocabulary = {}, words = new Wording()): Suggestion[] {
  const clause = clausesOf(text).find(({ start, end }) => start <= caret && caret <= end) ?? {
    start: caret,
    end: caret,
    negated: false,
    value: '',
  };
  const { key, start, end } = clause;
  const typed = fold(clause.value);
  const offer = (label: string, detail?: string): Suggestion => {
    const completed = withClause(text, clause, label + (key && end === text.length ? ' ' : ''));
    return { label, detail, text: completed, caret: completed.length - (text.length - end) };
  };

  if (!key) {
    if (/["“„]/.test(text.slice(start, end))) return [];
    const say = words.speaker(SEARCH_STRINGS);
    return OPERATOR_NAMES.filter((name) => name.startsWith(typed)).map((name) =>
      offer(`${name}:`, say(`search-${name}`)),
    );
  }
  if (!isOperator(key)) return [];
  const nameOf = (value: string): string | undefined => (key === 'from' ? words.member(value)?.name : undefined);
  const sought = typed.replace(/^[@#!]/, '');
  const starts = (value: string): boolean => fold(value).startsWith(sought);
  const values: readonly string[] = OPERATORS[key].values(known);
  const holding = values.filter((value) => fold(`${value} ${nameOf(value) ?? ''}`).includes(sought));
  return [...holding.filter(starts), ...holding.filter((value) => !starts(value))]
    .filter((value) => fold(value) !== typed)
    .slice(0, MAX_SUGGESTIONS)
    .map((value) => offer(filterText(key, value), nameOf(value)));
}
